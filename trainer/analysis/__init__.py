"""What can be worked out from a position: the nearest legal play, risks and odds."""
