"""What is done to the server: its middleware, and the changes that it needs at its start."""
