"""A puzzle while it is being written, and a club's files on their way in and out."""
