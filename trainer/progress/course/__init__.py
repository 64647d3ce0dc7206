"""How far a learner is along the course of lessons."""
