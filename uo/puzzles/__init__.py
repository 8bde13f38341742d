"""Which puzzle a day or a code is."""
