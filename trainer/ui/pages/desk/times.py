"""When a change was made."""

from datetime import UTC, datetime

from trainer.ui.visitor.clock import browser_zone


def by_the_browser(moment: datetime) -> datetime:
    """With the date and time that its clock would show."""
    return moment.astimezone(browser_zone() or UTC)


def date_and_time(moment: datetime) -> str:
    local = by_the_browser(moment)
    return f"{local.day} {local:%B %Y at %H:%M}"
