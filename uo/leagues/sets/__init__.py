"""Set puzzles: what a league's owner asks its members to solve by a day, and how they got on."""
