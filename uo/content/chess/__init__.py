"""The bundled Lichess puzzles (CC0), and the reading and vetting of more."""
