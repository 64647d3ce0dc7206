"""What cards, melds, the pile and the time left are worth to a seat, in points and chances."""
