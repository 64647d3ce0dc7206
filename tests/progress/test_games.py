from trainer.coach.slips import Slip
from trainer.progress import games
from trainer.store.games.finished_deals import FinishedDeal


def deal(margin=0, book="classic", **fields):
    fields = {"accuracy": 80, "choices": 10, **fields}
    return FinishedDeal("game", 1, book, book, 4, "club", 500 + margin, 500, **fields)


def test_a_level_deal_is_not_won_and_only_a_decided_game_is_counted():
    deals = [deal(50), deal(0), deal(-50, game_won=True), deal(5, game_won=False)]
    assert (games.deals_won(deals), games.games_won(deals)) == ((2, 4), (1, 2))


def test_accuracy_forgets_early_deals_and_weighs_the_rest_by_their_choices():
    unmarked = deal(accuracy=None, choices=0)
    assert games.accuracy_lately([unmarked]) is None
    assert games.accuracy_lately([deal(accuracy=0), *[deal()] * games.LATELY, unmarked]) == 80
    assert games.accuracy_lately([deal(choices=19), deal(accuracy=0, choices=1)]) == 76


def test_the_dearest_mistake_has_a_name_and_is_from_the_game_now_played_if_possible():
    deals = [
        deal(costs={"pile-left": 100, "risky-discard": 80, "other": 900}),
        deal(costs={"risky-discard": 70, "from-a-later-release": 900}),
        deal(book="hand-and-foot", costs={"foot-delayed": 400}),
    ]
    assert games.dearest_mistake(deals, "classic") == (Slip.RISKY_DISCARD, 150, 2)
    assert games.dearest_mistake(deals, "samba") == (Slip.FOOT_DELAYED, 400, 3)
    assert games.dearest_mistake([deal()], "classic") is None
