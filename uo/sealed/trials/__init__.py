"""Time trials: sealed puzzles for one player, ranked by runs of five."""
