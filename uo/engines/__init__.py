"""Rules, solvers and generators: a package a game, each the twin of a folder in static/games."""
