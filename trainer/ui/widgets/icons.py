"""The small drawings in icons.css."""


def icon(name: str) -> str:
    """HTML. It is only for the eye, so words must go with it."""
    return f'<span class="icon" data-icon="{name}" aria-hidden="true"></span>'
