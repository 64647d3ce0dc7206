"""Writing a puzzle at the desk: where it starts, what is suggested for it, and its check."""
