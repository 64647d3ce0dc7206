"""A pupil's classes and weeks, for every page that shows homework or leads through it."""
