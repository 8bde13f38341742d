"""Races: a table at which everyone solves one sealed puzzle."""
