"""Hands that might tell two tables apart. `differences` has the engine check each one."""
