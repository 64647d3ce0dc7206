"""Is this play legal, and if not, why?"""

from trainer.content.kinds.grades import Grade, Outcome
from trainer.content.kinds.play import GivenPlayTask
from trainer.content.kinds.task import Button
from trainer.engine.cached import cached_property
from trainer.engine.faults import Rule
from trainer.engine.play import cards_of
from trainer.engine.possible_faults import possible_faults
from trainer.wording.faults import TITLES

ALLOWED = "Allowed"
NOT_ALLOWED = "Not allowed"
_OFFERED = 4
# Within each, a learner who named another fault than the judge's would hardly be wrong.
_AKIN = (
    {Rule.TOO_FEW_NATURALS, Rule.TOO_MANY_WILDS, Rule.WILD_MELD, Rule.RULE_OF_FIVE},
    {Rule.TOO_MANY_WILDS, Rule.WILD_IN_SEVENS, Rule.WILD_IN_ACES, Rule.WILD_ON_CANASTA},
    {Rule.PILE_NEEDS_PAIR, Rule.TOO_FEW_NATURALS, Rule.MELD_TOO_SHORT},
    {Rule.PILE_NEEDS_PAIR, Rule.PILE_BLOCKED},
    {Rule.MELD_TOO_SHORT, Rule.BELOW_MINIMUM},
    {Rule.MELD_TOO_SHORT, Rule.BLACK_THREES},
    {Rule.BAD_SEQUENCE, Rule.MIXED_RANKS, Rule.TOO_MANY_WILDS},
    {Rule.CANNOT_GO_OUT, Rule.PARTNER_SAID_NO, Rule.MUST_DISCARD, Rule.ONE_CARD_HAND},
    {Rule.DISCARD_BARRED, Rule.RED_THREE},
)


class LegalTask(GivenPlayTask):
    needs = ("position", "play")

    def usual_question(self) -> str:
        return "Is this play allowed?"

    @property
    def buttons(self) -> list[Button]:
        return [*self.verdict_buttons, *self.reason_buttons]

    @property
    def verdict_buttons(self) -> list[Button]:
        return [Button("allowed", ALLOWED), Button("not-allowed", NOT_ALLOWED)]

    @property
    def reason_buttons(self) -> list[Button]:
        return [Button(rule.value, title) for rule, title in self.reasons.items()]

    @cached_property
    def reasons(self) -> dict[Rule, str]:
        """The true reasons, among others that a learner might think of."""
        play = self.verdict.play
        wilds = any(card.is_wild for card in cards_of(play.groups))
        likely = {
            Rule.PILE_NEEDS_PAIR: bool(play.claim),
            Rule.BELOW_MINIMUM: not self.position.opened,
            Rule.TOO_MANY_WILDS: wilds,
            Rule.DISCARD_BARRED: bool(play.discard),
            Rule.CANNOT_GO_OUT: len(self.position.hand) < 8,
            Rule.PILE_BLOCKED: bool(play.claim),
            Rule.TOO_FEW_NATURALS: wilds,
            Rule.MELD_TOO_SHORT: True,
            Rule.MIXED_RANKS: True,
            Rule.NOT_IN_HAND: True,
        }
        true = [fault.rule for fault in self.verdict.faults]
        too_close = {rule for akin in _AKIN if akin.intersection(true) for rule in akin}
        possible = possible_faults(self.rules) - too_close
        others = [rule for rule, fits in likely.items() if fits and rule in possible]
        offered = list(dict.fromkeys(true + others))[: max(_OFFERED, len(true) + 1)]
        return {rule: TITLES[rule] for rule in sorted(offered, key=TITLES.__getitem__)}

    def grade(self, button: Button) -> Grade:
        if button in self.verdict_buttons:
            return self.grade_legal(button.id == "allowed")
        return self.grade_reason(Rule(button.id))

    def grade_legal(self, legal: bool) -> Grade:
        if legal and self.verdict.legal:
            return self.ruling(Outcome.SOLVED, "Right, it is allowed")
        if legal == self.verdict.legal:
            return Grade.saying(
                Outcome.PROGRESS, "What is wrong with it?", title="Right, it is not allowed"
            )
        title = "In fact it is allowed" if self.verdict.legal else "In fact it is not allowed"
        return self.ruling(Outcome.SHORT, title)

    def grade_reason(self, rule: Rule) -> Grade:
        if any(fault.rule is rule for fault in self.verdict.faults):
            return self.ruling(Outcome.SOLVED, "Well done")
        return Grade.saying(
            Outcome.SHORT, "That is not the trouble here. What is?", title="Look again"
        )
