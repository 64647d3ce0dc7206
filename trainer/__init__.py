"""Canasta Trainer."""
