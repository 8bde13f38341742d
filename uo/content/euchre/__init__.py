"""Fitting the strong Euchre bot's bidding."""
