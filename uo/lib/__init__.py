"""Small parts that belong to no subject, and that every layer may use."""
