"""Walks a course as a learner does, noting each of the game's words that comes before its lesson.

Along the core it reads all that the learner does. On side paths, it reads what authors wrote.

python -m tests.content.vocabulary [LESSON ...]
"""

import sys
from collections import defaultdict
from typing import NamedTuple

from tests.content.reading import in_a_deal, in_an_exercise
from tests.support import shipped_catalogue
from trainer.content.checks.soundness import every_table
from trainer.content.kinds import ChoiceTask
from trainer.rulebooks import shipped
from trainer.wording.glossary import EVERYDAY, mentions

# In the glossary, but they mean here what they mean anywhere.
PLAIN_ENGLISH = {"Game", "Rulebook", "House rule", "Ruling", "Hand and Foot"}


class Early(NamedTuple):
    lesson: str
    where: str
    word: str


def texts_of(screen):
    texts = [screen.say, screen.after, *(caption for _, caption in screen.show)]
    if deal := screen.deal:
        texts += deal.texts
    if task := screen.task:
        texts += [task.question, task.exercise.explanation, *task.exercise.hint]
    if isinstance(task, ChoiceTask):
        texts += [text for choice in task.choices for text in (choice.text, choice.why)]
    return texts


def words_in(texts, rules):
    return {mention.name for text in texts for mention in mentions(text, rules)}


def taught_by(screen, rules):
    """A step teaches a word only at those tables where it says it."""
    return set(screen.introduces) & words_in(texts_of(screen), rules)


def _walk(course, reading, known, early, *, thorough):
    """Gives what is known after the short lesson. Its title may name what it is about to teach."""
    lesson, rules = reading.lesson, course.rules

    def read(texts, known, where):
        early.extend(Early(lesson.id, where, w) for w in sorted(words_in(texts, rules) - known))

    def read_kinds(kinds, known, screen):
        known = known | EVERYDAY | ({"May I go out?"} if "Going out" in known else set())
        for kind, texts in kinds.items():
            read(texts, known, f"place {screen.place}, {kind}")

    def play(screen, known):
        """A deal's words are taught only as the guide comes to say them."""
        before = course.terms_before(lesson.id, screen.place)
        for said, kinds in in_a_deal(screen.deal, rules, before):
            known = known | set(screen.introduces) & words_in([said], rules)
            read_kinds({"guide": [said], **kinds}, known, screen)
        return known

    def take(known, *, extra):
        for screen in (screen for screen in reading.screens if screen.extra == extra):
            before, known = known, known | taught_by(screen, rules)
            read(texts_of(screen), known, f"place {screen.place}")
            if thorough and screen.task:
                met = course.terms_at(lesson.id, screen)
                read_kinds(in_an_exercise(screen.task, met), known, screen)
            elif thorough and screen.deal and not screen.deal.whole:
                known = play(screen, before)
        return known

    known = take(known, extra=False)
    read([lesson.title, lesson.summary], known, "title or summary")
    read([*reading.recap, *reading.can], known, "recap or can")
    take(known, extra=True)
    return known


def used_too_early(course, *, thorough=False, core_only=False):
    """A side lesson may lean on the whole core, and on the earlier lessons of its own path."""
    early, core = [], PLAIN_ENGLISH
    walked = (one for one in course.lessons.values() if one.core or not core_only)
    readings = [course.reading(lesson.id) for lesson in walked]
    for reading in (reading for reading in readings if reading.lesson.core):
        core = _walk(course, reading, core, early, thorough=thorough)
    paths = {}
    for reading in (reading for reading in readings if not reading.lesson.core):
        path = reading.lesson.chapter
        paths[path] = _walk(course, reading, paths.get(path, core), early, thorough=False)
    return early


def report(tables, wanted=lambda lesson: True, **how):
    """One line for each word used too early in a lesson that is `wanted`, with the rulebooks."""
    catalogue, books = shipped_catalogue(), defaultdict(dict)
    for rules in tables:
        for early in used_too_early(catalogue.course(rules), **how):
            if wanted(catalogue.lessons[early.lesson]):
                books[early][rules.book.id] = None
    return [f"{e.lesson}, {e.where}: {e.word} ({', '.join(ids)})" for e, ids in books.items()]


if __name__ == "__main__":
    named = sys.argv[1:]
    tables = every_table(shipped())
    lines = report(tables, lambda lesson: not named or lesson.id in named, thorough=True)
    print("\n".join(sorted(lines)) or "No word comes before it is taught.")
