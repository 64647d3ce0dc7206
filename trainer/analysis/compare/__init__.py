"""How two tables' rules differ, and which rulebook is a learner's."""
