"""Carry out a legal action, and then every step that leaves nobody a choice."""

from dataclasses import replace

from trainer.engine.cards import Card, in_order, without
from trainer.engine.game.actions import (
    Action,
    Answer,
    Ask,
    Draw,
    KeepThree,
    LayOutThree,
    NextDeal,
    Pass,
    Refusal,
    ShowHand,
    Why,
)
from trainer.engine.game.deal import Deal
from trainer.engine.game.events import Event, Happened
from trainer.engine.game.mutable_deal import MutableDeal
from trainer.engine.game.referee import check
from trainer.engine.game.table import End, Ending, GameStage, Turn
from trainer.engine.judge import Verdict
from trainer.engine.melds import new_canastas
from trainer.engine.play import cards_of
from trainer.engine.plays import Plays
from trainer.engine.position import Position
from trainer.engine.rules import pile
from trainer.engine.rules.concealed import is_concealed, is_recognised
from trainer.engine.rules.going_out import cards_to_keep
from trainer.engine.rules.special_hands import best_special_hand
from trainer.engine.rules.stock import is_last_discard, may_meld_after_last_three

# A hand down to this many cards is announced, where the rules ask for it.
FEW_CARDS = 3


def act(deal: Deal, action: Action) -> Deal | Refusal:
    """The deal after an action by the seat to act. Going on to another deal is for a `Game`."""
    checked = check(deal.view(deal.to_act, history=False), action)
    if isinstance(checked, Refusal):
        return checked
    flow = _Flow(deal)
    match action:
        case NextDeal():
            return Refusal(Why.DEAL_OVER)
        case Draw():
            flow.draw()
        case Ask():
            flow.ask()
        case Answer(yes):
            flow.answer(Happened.SAID_YES if yes else Happened.SAID_NO)
        case KeepThree():
            flow.deciding = False
        case LayOutThree():
            flow.give_up_three()
        case ShowHand():
            flow.show_hand()
        case Pass():
            flow.give_up_turn()
        case _ if checked and checked.play.discard:
            flow.discard(checked.play.discard)
        case _ if checked:
            flow.meld(checked)
    return flow.deal()


def begin(deal: Deal) -> Deal:
    """Start the turn of the seat that is in turn."""
    flow = _Flow(deal)
    flow.begin_turn()
    return flow.deal()


class _Flow(MutableDeal):
    # The stock ended on a three, or with one that could not be replaced.
    out_on_a_three = False

    def begin_turn(self) -> None:
        kept = bool(self._threes_held()) and not self.table.unsorted[self.seat]
        self._set("unsorted", self.seat, 0)
        if self.rules.foot_size and not self.feet[self.seat]:
            self._set("played_from_foot", self.seat, True)
        self._see_to_threes(kept)

    def draw(self) -> None:
        kept = bool(self._threes_held())
        self._take(Happened.DREW, self.rules.draw)
        self._turn(stage=GameStage.MELD)
        self._see_to_threes(kept)

    def give_up_three(self) -> None:
        self._replace_three(self._threes_held()[0])
        self._see_to_threes(kept=False)

    def ask(self) -> None:
        first = not self.table.has_asked[self.side]
        self._set("has_asked", self.side, True)
        self._turn(asked=True)
        self._tell(Happened.ASKED)
        if first and self.rules.first_answer_is_no:
            self.answer(Happened.HAD_TO_SAY_NO)

    def answer(self, said: Happened) -> None:
        self.events += (Event(said, self.table.partner_of(self.seat)),)
        self._turn(partner_says=said is Happened.SAID_YES)
        self._end_if_stuck()

    def meld(self, verdict: Verdict) -> None:
        play, after = verdict.play, verdict.after
        before = self.position
        if play.claim:
            self._turn(stage=GameStage.MELD, claim=play.claim)
            self._tell(Happened.CLAIMED, before.pile[-1:], groups=play.claim)
            self._forget(without(cards_of(play.claim), before.pile[-1:]))
            self._pick_up(before)
        else:
            self._turn(stage=GameStage.DISCARD, lay=self.table.turn.lay + play.lay)
            self._tell(Happened.LAID, cards_of(play.lay), groups=play.lay)
            self._forget(cards_of(play.lay))
        self._turn(opened=after.opened_this_turn)
        self._set("melds", self.side, after.ours)
        self._hold(after.hand)
        self._close_special_hands(opening=not before.opened)
        for meld in new_canastas(before.ours, after.ours):
            self._tell(Happened.CANASTA, meld.cards)

        self._replace_threes()
        if not self.hand and self.feet[self.seat]:
            self._play_on_from_foot()
        elif not self.table.turn.may_discard:
            # The last three has ended the deal, so even an empty hand earns no bonus.
            self._end_with_the_stock()
        elif self.out_on_a_three and self.rules.unreplaced_three_ends_deal:
            self._end_if_stuck()
        elif not self.hand and verdict.goes_out:
            self._go_out()
        elif not verdict.goes_out and self._is_short():
            # A three kept for a straight found no replacement, and left nothing to throw.
            self._end_with_the_stock()
        else:
            self._end_if_stuck()

    def discard(self, card: Card) -> None:
        goes_out = self._is_short()
        self._hold(without(self.hand, [card]))
        face_down = goes_out and self.rules.must_discard
        self._tell(Happened.DISCARDED, (card,), private=face_down)
        self._forget((card,))
        if face_down:
            self.face_down = (card,)
        else:
            self.table = replace(self.table, pile=(*self.table.pile, card))
        if goes_out:
            self._go_out()
            return
        if not self.hand and self.feet[self.seat]:
            self._take_up_foot()
            self._set("unsorted", self.seat, len(self.hand))
        self._end_turn()

    def show_hand(self) -> None:
        self._set("known", self.seat, self.hand)
        self._tell(Happened.SHOWED_HAND, self.hand)
        special = best_special_hand(self.rules, self.hand)
        self._end(Ending(End.SPECIAL_HAND, special_hand=special.id if special else None))

    def give_up_turn(self) -> None:
        self._tell(Happened.PASSED)
        self._end_with_the_stock()

    def _pick_up(self, before: Position) -> None:
        picked = pile.pick_up(self.rules, before.pile)
        self.table = replace(self.table, pile=picked.left)
        self._set("known", self.seat, in_order(self.table.known[self.seat] + picked.to_hand))
        if picked.taken:
            self._tell(Happened.PICKED_UP, before.pile[len(picked.left) : -1])
        for three in picked.laid_out:
            self._lay_out(three)

    def _play_on_from_foot(self) -> None:
        self._take_up_foot()
        self._set("played_from_foot", self.seat, True)
        self._turn(stage=GameStage.MELD, took_foot=True)
        self._see_to_threes(kept=False)
        if self.stock and self._is_short():
            # A foot of one card is all kept, to stay in with.
            self._end_turn()

    def _close_special_hands(self, *, opening: bool) -> None:
        """The player's last chance has gone. With an opening, each partner's begins."""
        if self.rules.special_hands_after_partner_opens:
            self._set("last_chance", self.seat, False)
            for partner in self.table.partners_of(self.seat) if opening else ():
                self._set("last_chance", partner, True)

    def _end_turn(self) -> None:
        rules, turn = self.rules, self.table.turn
        melded = bool(turn.claim or turn.lay)
        self._close_special_hands(opening=False)
        if size := self.table.talon_due(len(self.stock)):
            self._set("unsorted", self.seat, min(size, len(self.stock)))
            self._take(Happened.TALON, size)
            self.out_on_a_three = False
        if rules.announce_three_cards and melded and len(self.hand) <= FEW_CARDS:
            self.events += (Event(Happened.FEW_CARDS, self.seat, count=len(self.hand)),)

        if is_last_discard(rules, len(self.stock), claimed=bool(turn.claim)):
            self._end_with_the_stock()
            return
        if melded:
            self._set("melded", self.seat, True)
        self.table = replace(self.table, turn=Turn(self.table.left_of(self.seat)))
        self.begin_turn()

    def _see_to_threes(self, kept: bool) -> None:
        """`kept`: the player has already chosen to hold one back, and is not asked again."""
        self._replace_threes()
        self.deciding = bool(self._threes_held()) and not kept
        self._end_if_stuck()
        drawn = self.table.stage is GameStage.MELD
        if drawn and not self.stock and self.table.turn.may_discard and self._is_short():
            # Threes that found no replacement have left nothing to throw.
            self._end_with_the_stock()

    def _replace_threes(self) -> None:
        while (threes := self._threes_held()) and (len(threes) > 1 or not self._may_keep_three()):
            self._replace_three(threes[-1])

    def _may_keep_three(self) -> bool:
        """Only while a straight can still count: after a draw to come, or as the hand stands."""
        if self.out_on_a_three or not self.table.may_hold_three(self.seat):
            return False
        no_more_draws = not self.stock and self.rules.unreplaced_three_ends_deal
        if self.table.turn.stage is GameStage.DRAW:
            return not no_more_draws
        now_or_never = no_more_draws or self.table.last_chance[self.seat]
        return not now_or_never or best_special_hand(self.rules, self.hand) is not None

    def _replace_three(self, three: Card) -> None:
        self._hold(without(self.hand, [three]))
        self._lay_out(three)
        if self.stock:
            self._take(Happened.REPLACED, 1)
        elif self.rules.unreplaced_three_ends_deal:
            self.out_on_a_three = True

    def _lay_out(self, three: Card) -> None:
        self._set("threes", self.side, (*self.table.threes[self.side], three))
        self._tell(Happened.THREE_LAID_OUT, (three,))

    def _end_if_stuck(self) -> None:
        """With the stock gone, end the deal unless the player has something left to choose."""
        if self.stock:
            return
        if self.out_on_a_three:
            laid = self.table.turn.stage is GameStage.DISCARD
            may_meld = may_meld_after_last_three(self.rules) and not laid
            self._turn(stage=GameStage.MELD if may_meld else GameStage.DISCARD, may_discard=False)
        elif self.table.turn.stage is GameStage.DRAW and is_last_discard(self.rules, 0):
            # The last card replaced a three at the start of the turn, and stands for the draw.
            self._turn(stage=GameStage.MELD)
        turn = self.table.turn
        if turn.may_discard and turn.stage is not GameStage.DRAW:
            return
        if turn.stage is GameStage.DISCARD or not Plays(self.position):
            self._end_with_the_stock()

    def _is_short(self) -> bool:
        """Whether the hand is too small to discard from and stay in."""
        return len(self.hand) < 2 and len(self.hand) < cards_to_keep(self.position, laying=False)

    def _go_out(self) -> None:
        turn = self.table.turn
        laid, before = turn.claim + turn.lay, self.table.melded[self.seat]
        concealed = is_recognised(self.rules) and is_concealed(
            self.rules, laid, melded_before=before
        )
        self._tell(Happened.WENT_OUT_CONCEALED if concealed else Happened.WENT_OUT)
        self._end(Ending(End.WENT_OUT, concealed))

    def _end_with_the_stock(self) -> None:
        by_three = not self.table.turn.may_discard
        self._tell(Happened.ENDED_BY_THREE if by_three else Happened.ENDED_BY_STOCK)
        self._end(Ending(End.LAST_THREE if by_three else End.STOCK))

    def _end(self, ending: Ending) -> None:
        self.deciding = False
        self.table = replace(self.table, ending=ending)

    def _take(self, kind: Happened, count: int) -> None:
        before = len(self.stock)
        self.stock, cards = self.stock[:-count], self.stock[-count:][::-1]
        self._hold(self.hand + cards)
        self._tell(kind, cards, private=True)
        if before > self.rules.cards_under_turn_card >= max(len(self.stock), 1):
            self._tell(Happened.TURN_CARD_GONE)
        if not self.stock:
            self._tell(Happened.STOCK_GONE)
            self.out_on_a_three = self.rules.is_laid_out(cards[-1])
