"""What a generated question says. Every figure comes from the engine."""
