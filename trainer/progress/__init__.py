"""All that is derived from a learner's log of attempts. None of it is stored."""
