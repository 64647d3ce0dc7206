"""Holds the list and the count of a position's plays to the brute force."""

from random import Random

from tests.support.brute_force import legal_plays
from trainer.engine.judge import judge
from trainer.engine.melds import table_identity
from trainer.engine.play import cards_of
from trainer.engine.plays import Order, Plays
from trainer.formats.positions import play_from, write_play
from trainer.wording.plays import why_none


def list_and_count_agree(position):
    legal = legal_plays(position)
    plays = Plays(position)
    listed = list(plays)
    assert sorted(table_identity(play.table) for play in listed) == sorted(legal)
    assert plays.count == len(legal)
    assert [play.size for play in listed] == sorted(play.size for play in listed)

    for play in [*listed[:20], *filter(None, [plays.sample(Random(0))])]:
        verdict = judge(position, play_from(write_play(play.play)))
        assert verdict.legal
        assert table_identity(verdict.after.ours) == table_identity(play.table)
        assert (play.goes_out, play.kept) == (verdict.goes_out, len(verdict.after.hand))
        assert play.points == position.rules.points(cards_of(play.groups))

    by_points = [play.points for play in plays.ordered(Order.MOST_POINTS)]
    assert by_points == sorted((play.points for play in listed), reverse=True)
    assert Plays(position, goes_out=True).count == sum(play.goes_out for play in listed)
    assert Plays(position, makes_canasta=True).count == sum(p.makes_canasta for p in listed)
    plain = [p for p in listed if not any(card.is_wild for card in cards_of(p.groups))]
    assert Plays(position, no_wilds=True).count == len(plain)
    if not legal:
        assert why_none(position).endswith(".")
