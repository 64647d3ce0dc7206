"""The rules of Canasta. Pure: no I/O, no clock, no global random state."""
