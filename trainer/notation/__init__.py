"""Cards and groups of cards, from text as players type it, and back."""
