"""Lessons and puzzles: their files, and how they are graded and checked."""
