"""Positions, plays, sides, links and actions as documents, read and checked."""
