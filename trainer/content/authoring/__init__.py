"""Puzzles and lessons while they are being written, and a club's files on their way in and out."""
