"""Whether a puzzle or a lesson is sound, and what would be odd or weak in it."""
