"""Text to cards, positions and plays, and back. docs/formats.md is the contract."""
