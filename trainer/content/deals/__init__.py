"""Guided deals: the real game, with the hidden cards stacked so that a lesson's story can happen.

Nothing is scripted move by move. Each step is worked out from the table as it stands, so the story
survives whatever the learner does, and any house rules.
"""
