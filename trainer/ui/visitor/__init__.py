"""Who is at this browser, what they have chosen, and what they have done."""
