"""A class in the middle of its term, and what its pupils try."""

import uuid
from datetime import timedelta
from unittest.mock import patch

from tests.support import shipped_catalogue
from trainer.progress.classes.term import read_term
from trainer.rulebooks import shipped
from trainer.store import classes, games, learners
from trainer.store.classes import members, pupils, weeks
from trainer.store.database.schema import now
from trainer.store.games.finished_deals import FinishedDeal
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt

# Q Q Q 5 5 5 and no wild card, so it has no opening.
SHORT = "puzzle:queens-and-fives"
# A pair of kings is laid, which is not allowed.
PAIR = "puzzle:a-start-on-the-kings"
QUESTION = "puzzle:not-quite-finished"
LESSON = "lesson:melds"
DEAL = "deal:abc"


def lay(*melds):
    return {"play": {"lay": list(melds)}}


def tapped(button):
    return {"said": button.label, "button": button.id}


def wrong_choice(item, rules):
    task = shipped_catalogue().posed(item.partition(":")[2]).under(rules)
    return tapped(next(b for b, c in zip(task.buttons, task.choices, strict=True) if not c.right))


class TaughtClass:
    """The weeks hold these `items`. The last has yet to open, and the one before opens today."""

    def __init__(self, store, key, *items, book="classic"):
        self.store, self.key, self.rules = store, key, shipped()[book].rules()
        first = now().date() - timedelta(weeks=len(items) - 2)
        days = [first + timedelta(weeks=place) for place in range(len(items))]
        made = [
            weeks.new(f"Topic {number}", *held, opens=day, due=day + timedelta(days=6))
            for number, (held, day) in enumerate(zip(items, days, strict=True), 1)
        ]
        self.the_class = classes.create(store, key, "Beginners", book, None, made)
        self.id, self.weeks = self.the_class.id, self.the_class.weeks

    def join(self, name, only_week=None, days_ago=None):
        """On the class's first day, or else `days_ago`."""
        since = now().date() - self.weeks[0].opens if days_ago is None else timedelta(days_ago)
        learner = learners.find_or_start(self.store, learners.new_token())
        learners.rename(self.store, learner.id, name)
        if only_week:
            with self.store.writing() as connection:
                members.admit(connection, self.weeks[only_week - 1].id, learner.id, now() - since)
        else:
            with patch.object(pupils, "now", lambda: now() - since):
                pupils.join(self.store, self.id, learner.id)
        return learner.id

    def tries(self, who, item, outcome="solved", answer=None, book=None):
        name, table = uuid.uuid4().hex, (book or self.rules.book.id, self.rules.players)
        attempt = Attempt(name, item, outcome, *table, answer=answer or {}, sitting=name)
        attempts.add(self.store, who, attempt)

    def plays(self, who, score=None):
        over = score is not None
        go = games.Record(who, {}, "", [], finished=over, class_deal="abc", first_go=True)
        ended = [FinishedDeal(who, 1, "classic", "Classic", 4, "club", score, 0, accuracy=81)]
        games.save(self.store, who, go, ended if over else [])

    def term(self, **how):
        catalogue = shipped_catalogue()
        return read_term(self.store, self.key, self.the_class, catalogue, self.rules, **how)
