"""The buttons that help with a move but make none. They keep to one side, and look like links."""

HINT = "Hint"
SHOW_ANSWER = "Show the answer"
TRY_AGAIN = "Try again"
SUGGEST = "Suggest a play"

QUIET = (HINT, SHOW_ANSWER, TRY_AGAIN, SUGGEST)
