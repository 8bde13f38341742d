"""Building Gridlock's library of lots."""
