"""The pictures and chess puzzles that the site ships, and what builds them."""
