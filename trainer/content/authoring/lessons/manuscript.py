"""A lesson's text while it is being written.

A path reaches into a step by its place, which moving it never changes: ("steps", "3", "say").
So learners' records follow a step, and two people can each change one of their own.
"""

import secrets
from collections.abc import Mapping
from functools import reduce
from itertools import count
from typing import Any

from trainer.content.authoring.manuscript import KeyPath, Manuscript, changed_keys, with_value
from trainer.engine.cached import cached_property
from trainer.files.lines import key_of, lookup
from trainer.files.problems import InputError, Problem
from trainer.files.scalars import read_number

Steps = dict[str, Mapping[str, Any]]

STEPS = "steps"
# The steps' places, in their order.
ORDER: KeyPath = (STEPS, "order")
_STEP_KEYS = ("say", "show", "do", "puzzle", "deal", "after")


class LessonManuscript(Manuscript):
    noun = "lesson"
    key_order = (
        *("format", "id", "title", "summary", "copy_of", "stands_in", "class_only", "follows"),
        *("chapter", "order", "core", "coming_from", "rules", "players", "when", "unless"),
        *("cards", "themes", STEPS, "recap", "can"),
    )

    @cached_property
    def steps(self) -> Steps | None:
        """By their places, which they don't hold. None if they can't be told apart."""
        written = lookup(self.document.data, STEPS) or []
        if not isinstance(written, list) or not all(isinstance(s, Mapping) for s in written):
            return None
        steps: Steps = {}
        counted = count()
        for step in written:
            given = lookup(step, "place")
            try:
                place = next(counted) if given is None else read_number(given)
            except InputError:
                return None
            steps[str(place)] = step if given is None else with_value(step, ("place",), None)
        return steps if len(steps) == len(written) else None

    @property
    def unreadable(self) -> tuple[Problem, ...]:
        if (problems := super().unreadable) or self.steps is not None:
            return problems
        needed = "The steps must be a list, each with keys such as “say:”, and a place of its own."
        return (self.document.problem(needed, STEPS),)

    def get(self, *path: str) -> Any:
        if not _in_steps(path):
            return super().get(*path)
        if path == ORDER:
            return list(self.steps or ())
        return reduce(lookup, path[1:], self.steps)

    def changed(self, path: KeyPath, value: Any) -> Manuscript:
        if not _in_steps(path):
            return super().changed(path, value)
        steps, place = dict(self.steps or {}), path[1]
        if path == ORDER:
            steps = _reordered(steps, value)
        elif len(path) > 2 and place in steps:
            step = with_value(steps[place], path[2:], value)
            steps[place] = step or {"say": ""}
        elif len(path) == 2 and value is None:
            steps.pop(place, None)
        elif len(path) == 2:
            steps[place] = value
        same = list(steps.items()) == list((self.steps or {}).items())
        return self if same else super().changed((STEPS,), _listed(steps) or None)

    def reach(self, path: KeyPath) -> KeyPath:
        """A step that somebody has removed comes back whole."""
        return path[:2] if len(path) > 2 and self.get(*path[:2]) is None else path

    def differences(self, other: Manuscript) -> list[KeyPath]:
        paths = super().differences(other)
        if paths == [()]:
            return paths
        paths = [path for path in paths if key_of(path[0]) != STEPS]
        ours, theirs = steps_of(self), steps_of(other)
        for place in ours | theirs:
            if place in ours and place in theirs:
                paths += [(STEPS, place, key) for key in changed_keys(ours[place], theirs[place])]
            else:
                paths.append((STEPS, place))
        with_new_ones_last = [place for place in ours | theirs if place in theirs]
        return paths + [ORDER] * (with_new_ones_last != list(theirs))


def steps_of(manuscript: Manuscript) -> Steps:
    return (manuscript.steps or {}) if isinstance(manuscript, LessonManuscript) else {}


def new_place() -> str:
    """By chance, so that it is neither a removed step's nor one that a colleague is adding."""
    return str(100_000 + secrets.randbelow(900_000))


def moved(manuscript: Manuscript, place: str, past: str) -> list[str]:
    """The order, once a step has gone to the other side of another."""
    places = list(steps_of(manuscript))
    if place in places and past in places:
        places.insert(places.index(past), places.pop(places.index(place)))
    return places


def _in_steps(path: KeyPath) -> bool:
    return len(path) > 1 and path[0] == STEPS


def _reordered(steps: Steps, order: list[str]) -> Steps:
    """A step that `order` doesn't name stays where it is."""
    named = (place for place in order if place in steps)
    return {(one := next(named) if place in order else place): steps[one] for place in steps}


def _listed(steps: Steps) -> list[dict[str, Any]]:
    """A place is written down only where counting would not give it."""
    listed, counted = [], 0
    for place, step in steps.items():
        tidy = {key: step[key] for key in _STEP_KEYS if key in step} | dict(step)
        listed.append(tidy if place == str(counted) else tidy | {"place": place})
        counted += place == str(counted)
    return listed
