"""Sealed puzzles: made in secret and timed by the server. The forms built on them commit."""
