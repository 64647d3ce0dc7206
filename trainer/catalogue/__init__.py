"""The rulebooks, puzzles and lessons on offer: the shipped ones and the club's own."""
