"""A go at a puzzle, from its submitted result to the referee's verdict and the replay."""
