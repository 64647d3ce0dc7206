"""Positions dealt round a rule that is easily got wrong, each with the plays that tempt."""
