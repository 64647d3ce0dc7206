"""Tells an organiser with no terminal how to change one of the app's settings on its host."""

from trainer.ui import host
from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.widgets import text


def show_how_to_set(variable: str, value: str) -> None:
    """`value` says what it should hold, as in "the connection string"."""
    if host.on_community_cloud():
        text.paragraph(
            "Sign in at share.streamlit.io. Tap the three dots beside this app, then Settings, "
            f"then Secrets. Add this line, or change it if it is there. Put {value} between the "
            "quotation marks, and tap Save. It can take a minute to work."
        )
        copy_box(f'{variable} = ""', key=f"setting-{variable}", what="the line")
    else:
        text.paragraph(
            "Open this app’s settings on its host’s website, and find Environment or Secrets. "
            f"Put {value} under this name, and restart the app."
        )
        copy_box(variable, key=f"setting-{variable}", what="the name")
