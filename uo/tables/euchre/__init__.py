"""Euchre at a table: its match, and its options, results and rating."""
