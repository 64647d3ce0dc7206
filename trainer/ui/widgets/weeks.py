"""A class's weeks and their dates, in the same words for the teacher and the pupils."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week
from trainer.wording.cards import counted, listed, sentence

_NEAR = {-1: "yesterday", 0: "today", 1: "tomorrow"}
_HALF_A_YEAR = 183


def week_title(the_class: ClubClass, week: Week) -> str:
    """“Week 2: Opening”, unless the teacher's own title numbers it, or it stands alone."""
    if the_class.is_single_week or week.title.casefold().startswith("week "):
        return week.title
    return f"Week {the_class.number(week)}: {week.title}"


def full_title(the_class: ClubClass, week: Week) -> str:
    """For where several classes' weeks are listed together."""
    title = week_title(the_class, week)
    return title if title == the_class.title else f"{the_class.title}, {title}"


def menu_title(the_class: ClubClass, week: Week) -> str:
    """The week comes first, since a menu cuts off the end of a long line."""
    title = week_title(the_class, week)
    return title if title == the_class.title else f"{title} · {the_class.title}"


def day_in_words(day: date, today: date) -> str:
    year = f" {day.year}" if abs((day - today).days) > _HALF_A_YEAR else ""
    return f"{day:%A} {day.day} {day:%B}{year}"


def when(day: date, today: date) -> str:
    """To follow a verb: “tomorrow”, or “on Tuesday 5 January”."""
    return _NEAR.get((day - today).days) or f"on {day_in_words(day, today)}"


def next_date(the_class: ClubClass, week: Week) -> str:
    """The date that matters now, if it has one."""
    today = the_class.today()
    if week.opens and week.opens > today:
        return f"Opens {when(week.opens, today)}"
    if week.due:
        return f"{'Was due' if week.due < today else 'Due'} {when(week.due, today)}"
    return ""


def contents_in_words(items: Iterable[str]) -> str:
    kinds = Counter(item.partition(":")[0] for item in items)
    some = [counted(kinds[kind], kind) for kind in ("lesson", "puzzle", "deal") if kinds[kind]]
    return sentence(listed(some)) if some else "Nothing in it yet"
