"""Euchre: its rules, what a seat may see, and bots. The server deals, so it has no twin."""
