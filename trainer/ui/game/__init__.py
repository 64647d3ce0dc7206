"""A game against the computer, for Play, a lesson's deal, the deal of the week and the review."""
