"""Whole games against the computer."""
