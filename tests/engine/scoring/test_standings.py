from trainer.engine.scoring import Standings
from trainer.rulebooks import shipped


def standings(*deals, book="classic", players=None):
    return Standings(shipped()[book].rules(players), deals)


def test_the_totals_set_the_next_minimums():
    assert standings().minimums == (50, 50)
    game = standings((1000, 200), (500, -300))
    assert game.running == ((1000, 200), (1500, -100))
    assert game.minimums == (90, 15)
    assert standings((1500, -100), book="jaques").minimums == (50, 0)


def test_the_higher_total_wins_once_the_target_is_reached():
    assert standings((4995, 100)).winner is None
    assert standings((5000, 100)).winner == 0
    assert standings((5000, 5005)).winner == 1
    assert standings((5000, 100), book="samba").winner is None


def test_level_leaders_play_another_deal():
    level = standings((5100, 5100, 0), players=3)
    assert (level.winner, level.tied) == (None, True)
    assert level.after((-300, -200, 0)).winner == 1
    assert standings((5100, 40, 40), players=3).winner == 0


def test_deals_after_the_deciding_one_change_nothing():
    game = standings((5000, 0), (0, 6000))
    assert (game.deciding_deal, game.winner) == (0, 0)


def test_settlement_rounds_each_total_with_fifty_going_up():
    assert standings((5030, 3050), book="laws-1950").settlement == (0, 19)
    assert standings((-150, 5050, 45), book="laws-1950", players=3).settlement == (52, 0, 51)
    assert standings((3050, 30), book="laws-1950").settlement is None
    assert standings((5030, 3050)).settlement is None


def test_a_game_of_four_deals_has_its_minimums_and_no_target():
    game = standings((9000, -50), book="hand-and-foot")
    assert (game.winner, game.tied, game.minimums) == (None, False, (90, 90))
    game = game.after((0, 0)).after((0, 9050))
    assert (game.tied, game.after((0, 5)).winner) == (False, 1)
    level = game.after((5, 5))
    assert (level.winner, level.tied, level.minimums) == (None, True, (150, 150))
    assert level.after((5, 0)).winner == 0


def test_a_winning_hand_counts_only_while_the_game_is_still_on():
    assert standings((-900, 8000), book="league").after((8500, 600), won_by=0).winner == 0
    late = standings((0, 8500), book="league").after((8500, 0), won_by=0)
    assert (late.winner, late.won_outright) == (1, False)
