from tests.engine.game.tables import after, claim, discard, lay, rules, table
from trainer.engine.game import Ask, Draw, Event, Happened, Refusal, Why, act
from trainer.notation.cards import read_cards
from trainer.wording.events import describe_event, explain_refusal

NAMES = ("West", "You", "East", "North")


def log(deal, seat):
    return [describe_event(event, deal.table.rules, NAMES) for event in deal.view(seat).events]


def test_the_log_names_only_the_cards_that_the_reader_saw():
    deal = table(rules(), "R3 A A A A A A 5", pile="9 A", stock="K 8 4")
    deal = after(deal, claim("A A A A A A A"), discard("5"), Draw())
    assert log(deal, 1) == [
        "West laid out a red three.",
        "West drew one card in its place.",
        "West took the pile with A A A A A A A.",
        "West picked up the rest of it: one card.",
        "That made a natural canasta of aces.",
        "West discarded a five.",
        "You drew an eight from the stock.",
    ]


def test_the_log_tells_a_new_meld_from_cards_added_to_an_old_one():
    deal = table(rules(), "8 8 8 5 5 5 K 4", ours=["8 8 8", "9 9 9"], pile="6 9")
    deal = after(deal, claim("9"), lay("8 8 8", "5 5 5"))
    assert log(deal, 1)[::2] == [
        "West took the pile by laying just the top card: a nine on the nines.",
        "West laid 5 5 5, and three eights on the eights.",
    ]


def test_every_event_and_refusal_has_its_own_words():
    pairs = read_cards("A A K K Q Q 9 9 7 7 5 5 4 4")
    events = [Event(kind, 0, pairs, len(pairs)) for kind in Happened]
    assert len({describe_event(event, rules(), NAMES) for event in events}) == len(Happened)
    reasons = set(Why) - {Why.FAULTS}
    assert len({explain_refusal(Refusal(why))[0] for why in reasons}) == len(reasons)


def test_an_illegal_action_is_explained_by_the_judge_or_the_game():
    deal = after(table(rules(), "5 5 5 9"), Draw())
    assert "50" in explain_refusal(act(deal, lay("5 5 5")))[0]
    assert "only when you are able to go out" in explain_refusal(act(deal, Ask()))[0]
