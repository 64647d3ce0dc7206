"""Reading the log of attempts: its items, its answers and its sittings."""
