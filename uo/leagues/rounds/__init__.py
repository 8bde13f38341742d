"""League rounds: a few sealed puzzles, at which each member has one go within a window."""
