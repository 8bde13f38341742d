"""Ratings: the Glicko update, what a result scores, and the fields that dailies are rated in."""
