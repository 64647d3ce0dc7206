"""Faults, scores, rules and analysis as sentences for a learner."""
