"""Sealed puzzles: made in secret and timed by the server. Nothing here commits: its caller does."""
