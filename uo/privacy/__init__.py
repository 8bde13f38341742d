"""A player's say over their own data: the download, hiding, and deletion."""
