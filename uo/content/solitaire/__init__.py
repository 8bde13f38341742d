"""Finding Solitaire deals that can be won. The solver is JavaScript, for speed."""
