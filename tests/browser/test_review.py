"""From a finished deal to its review, and on to practice, the referee and the editor."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.browser.saved_games import careless_deal, learner_of, save
from trainer.coach import Mistake
from trainer.coach.history import History
from trainer.coach.moments import moments
from trainer.engine.cards import without
from trainer.engine.game import NextDeal
from trainer.engine.play import cards_of
from trainer.notation.cards import write_cards
from trainer.rulebooks import shipped


def with_a_pile_left():
    """A game in its second deal, a moment of the first when one new meld would have taken the
    pile, and that moment's place among the three.
    """
    for seed in range(1, 20):
        game = careless_deal(shipped()["classic"].rules(2), seed)
        for place, moment in enumerate(moments(History.of(game, 0).decisions(0))):
            if moment.kind is Mistake.PILE_LEFT and len(cards_of(moment.better.groups)) == 3:
                return game.act(NextDeal()), place, moment
    raise AssertionError("No deal has such a moment")


def test_from_the_review_to_practice(visit, server):
    game, place, moment = with_a_pile_left()
    position, step = moment.decision.view.position, moment.decision.step
    store, learner, theirs = learner_of(server)
    address = {"game": save(store, learner, game), "deal": 1}
    store.close()
    page = visit("review", address, **theirs)
    expect(page.get_by_role("heading", name="The three moments that mattered most")).to_be_visible()
    expect(page.locator(".st-key-review-chart")).to_contain_text("Your opponent")
    card = page.locator(f".st-key-review-moment-{place}")
    expect(card).to_contain_text("You chose to draw from the stock.")

    card.get_by_role("button", name="See it on the table").click()
    table = Table(page)
    expect(table.root).to_contain_text(f"Step {step} of")
    expect(table.hand).to_have_count(len(position.hand))
    expect(table.button("Undo")).to_have_count(0)
    table.press("Next")
    expect(table.root).to_contain_text("You drew")
    expect(card).to_have_count(0)
    table.press("My turn before")

    card.get_by_role("link", name="Open in the referee").click()
    expect(page.get_by_role("heading", name="The referee")).to_be_visible()
    expect(Table(page).hand).to_have_count(len(position.hand))
    page.go_back()
    expect(card.get_by_role("link", name="Open in the referee")).to_be_visible()
    expect(card.get_by_role("link", name="Make this a puzzle")).to_have_count(0)

    card.get_by_role("button", name="Add to my practice").click()
    card.get_by_role("link", name="Added: go to my practice").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Review (1 to go)")
    expect(page.get_by_text("From your own game (Classic). Take the pile.")).to_be_visible()
    pair = without(cards_of(moment.better.groups), [position.top])
    table = Table(page).take_pile().lay(write_cards(pair))
    table.check().says("In the game, you chose to draw from the stock.", tone="solved")

    page.goto(f"{server.url}/review?{urlencode(address | {'deal': 2})}")
    expect(page.get_by_text("hasn’t been played to its end")).to_be_visible()
    stranger = visit("review", address, **learner_of(server)[2])
    expect(stranger.get_by_text("That game isn’t among yours")).to_be_visible()
