"""Puzzles, drills and reviews: what a learner has mastered, and what to offer next."""
