"""What puzzles and lessons share at the desk: a list, drafts, checks, versions and publishing.

Each of them is an `Editor`, which gives the rest.
"""
