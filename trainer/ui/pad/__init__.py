"""The score pad: a game, where it is kept, the form for a deal, and the score sheet."""
