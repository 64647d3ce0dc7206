"""The words on the table's board, for a learner who may not have met all of them yet."""

from collections.abc import Set
from dataclasses import dataclass

from trainer.engine.melds import Meld, MeldKind, Melds
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import canastas_lacking, canastas_needed, waits_for_partner
from trainer.engine.rules.pile import pick_up
from trainer.ui.runtime.components import Data
from trainer.wording.cards import listed, number, sentence
from trainer.wording.dialect import dialect, in_table_words
from trainer.wording.glossary import EVERYDAY, mentions

# The glossary's names for the terms that a learner has met. None is all of them.
Met = Set[str] | None


def pick_up_label(position: Position) -> str:
    """The button that follows a claim."""
    picked = pick_up(position.rules, position.pile)
    if not picked.left:
        return "Pick up the rest"
    return f"Pick up {number(picked.taken)} more" if picked.taken else "Go on"


@dataclass(frozen=True)
class Labels:
    """Each is in the table's own words, or in plain ones, or empty."""

    rules: Rules
    met: Met = None

    def knows(self, *terms: str) -> bool:
        return self.met is None or self.met >= set(terms)

    def can_read(self, text: str) -> bool:
        if self.met is None:
            return True
        return self.knows(*{found.name for found in mentions(text, self.rules)} - EVERYDAY)

    def _word(self, term: str, label: str, plain: str = "") -> str:
        known = self.knows(term) and self.can_read(label)
        return in_table_words(label, self.rules) if known else plain

    def title(self, of_melds: str) -> str:
        return self._word("Meld", of_melds, of_melds.replace("melds", "cards down"))

    def of(self, position: Position) -> dict[str, str]:
        """Those that belong to no one meld, seat or other side."""
        rules, word = self.rules, self._word
        pile = word("Pile", "Pile", "Face up")
        frozen = position.freezing_card is not None
        labels = {
            "ours": self.title("Our melds" if rules.has_partner else "Your melds"),
            "meld": word("Meld", "Meld", "Cards down"),
            "canasta": self._canasta,
            "wild": word("Wild card", "wild"),
            "stock": word("Stock", "Stock", "Face down"),
            "pile": pile,
            "frozenPile": word("Frozen pile", "Frozen pile", pile) if frozen else "",
            "frozenBy": word("Frozen pile", "frozen by the") if frozen else "",
            "partnerSays": self._partner_says(position),
            "needed": self.needed(position.ours),
        }
        if labels["needed"]:
            labels["neededFor"] = word("Going out", "to go out")
        if minimum := position.minimum:
            to_open = word("Opening", "to open", "to start")
            labels |= {"opening": f"{minimum} needed {to_open}", "toOpen": to_open}
        if rules.deals and not (position.ours and position.theirs):
            labels["deal"] = f"Deal {position.deal}"
        return labels | (self._of_the_foot(position) if rules.foot_size else {})

    def _of_the_foot(self, position: Position) -> dict[str, str]:
        if position.foot_waiting:
            return {
                "foot": self._word("Foot", "Your foot", "For later"),
                "footInBrief": self._word("Foot", "Foot", "Later"),
            }
        waiting = waits_for_partner(self.rules) and not position.partner_in_foot
        partner = "A partner" if self.rules.seats > 4 else "Partner"
        return {
            "inFoot": self._word("Foot", "In your foot"),
            "partnerFoot": self._word("Foot", f"{partner} has yet to play from the foot") * waiting,
        }

    def foot(self, waiting: int | None) -> str:
        """Another player's. None where there is nothing to tell."""
        if waiting is None:
            return ""
        if waiting:
            return self._word("Foot", f"foot {waiting}", f"{waiting} for later")
        return self._word("Foot", "in foot")

    def _partner_says(self, position: Position) -> str:
        if position.partner_says is None:
            return ""
        answer = f"Partner said {'yes' if position.partner_says else 'no'}."
        asked = self.knows("May I go out?") or self.knows("Going out")
        return f"May you go out? {answer}" if asked else answer

    @property
    def _canasta(self) -> str:
        return self._word("Canasta", sentence(dialect(self.rules).canasta), "Finished")

    def needed(self, melds: Melds) -> str:
        """The books that a side lacks, where there are several kinds to keep track of."""
        rules, words = self.rules, dialect(self.rules)
        needs, lacks = canastas_needed(rules), canastas_lacking(rules, melds)
        if not (rules.foot_size or needs.mixed or needs.wild) or not self.knows("Canasta"):
            return ""
        if not any(lacks):
            return f"Enough {words.canasta}s"
        kinds = [
            (lacks.natural - min(lacks.natural, lacks.sambas), words.natural, "Natural canasta"),
            (lacks.mixed, words.mixed, "Mixed canasta"),
            (lacks.wild, "wild", "Wild canasta"),
            (lacks.sambas, "samba", "Samba"),
        ]
        named = [(count, name) for count, name, term in kinds if count and self._word(term, name)]
        rest = max(lacks.total, sum(kind[0] for kind in kinds)) - sum(count for count, _ in named)
        parts = [f"{count} {name}" for count, name in named]
        if not rest and len(named) == 1 and not lacks.sambas:
            parts[0] += f" {words.canasta}{'s' * (named[0][0] > 1)}"
        if rest:
            parts.append(f"{rest} {'other ' * bool(named)}{words.canasta}{'s' * (rest > 1)}")
        return f"Needs {listed(parts) if rest else ', '.join(parts)}"

    def canasta(self, meld: Meld, *, dead: bool) -> Data:
        """Its caption: in full, and in brief for a crowded table."""
        word, plain = self._word, self._canasta
        size = f"{len(meld)} cards"
        wilds = word("Wild card", f"{meld.wilds} wild") if meld.wilds else ""
        details = (size, wilds if meld.naturals else "", word("Dead card", "dead rank") * dead)
        detail = ", ".join(filter(None, details))
        brief = plain, wilds or size
        if meld.kind is MeldKind.SEQUENCE:
            title = word("Samba", "Samba", plain)
            detail = f"{meld.cards[0].rank} to {meld.cards[-1].rank}"
            brief = title, detail
        elif meld.kind is MeldKind.WILD:
            title = word("Wild canasta", f"Wild {dialect(self.rules).canasta}", plain)
        elif meld.wilds:
            title = word("Mixed canasta", "Mixed canasta", plain)
            if self.rules.foot_size:
                brief = plain, word("Mixed canasta", dialect(self.rules).mixed, brief[1])
        else:
            title = word("Natural canasta", "Natural canasta", plain)
            brief = plain, word("Natural canasta", dialect(self.rules).natural, size)
        # Where books are counted by kind, the smallest picture of one names its kind.
        kind = title.split()[0].lower() if self.rules.foot_size and " " in title else ""
        return {
            "words": title,
            "detail": detail,
            "brief": brief,
            "kind": kind * self.can_read(kind),
        }
