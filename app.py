"""Canasta Trainer's pages. Start it with `canasta`, or `streamlit run app.py`."""

from trainer.ui.shell import Page, run_app

run_app(
    [
        Page("home", "Home"),
        Page("learn", "Lessons"),
        Page("puzzles", "Puzzles"),
        Page("practice", "Practice"),
        Page("play", "Play"),
        Page("progress", "My progress"),
        Page("referee", "Referee"),
        Page("rules", "Rules"),
        Page("score", "Score pad"),
        Page("desk", "Organiser"),
        Page("homework", "Homework", in_menu=False),
        Page("projector", "Projector", in_menu=False),
        Page("review", "Review", in_menu=False),
    ]
)
