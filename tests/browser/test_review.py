"""From a deal's last card to its review and My progress, and on to practice and the referee."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.browser.saved_games import EARLIER, careless_deal, learner_of, save
from trainer.coach.review.deal import DealReview
from trainer.coach.review.history import History
from trainer.coach.slips import Slip
from trainer.engine.cards import without
from trainer.engine.game import Discard, replay
from trainer.engine.play import cards_of
from trainer.notation.cards import write_cards
from trainer.rulebooks import shipped


def with_a_pile_left():
    """A deal that the learner's discard ended, its review, and a moment in it when one new meld
    would have taken the pile.
    """
    for seed in range(1, 100):
        game = careless_deal(shipped()["classic"].rules(), seed)
        if game.deal.table.turn.seat or not isinstance(game.actions[-1], Discard):
            continue
        review = DealReview(History.of(game, 0), 0, 0)
        for moment in review.moments:
            if moment.kind is Slip.PILE_LEFT and len(cards_of(moment.better.groups)) == 3:
                return game, review, moment
    raise AssertionError("No deal has such a moment")


def test_from_the_last_card_to_my_progress_the_review_and_practice(visit, server):
    game, review, moment = with_a_pile_left()
    position, step = moment.decision.view.position, moment.decision.step
    *before, last = game.actions
    store, learner, theirs = learner_of(server)
    saved = save(store, learner, replay(game.rules, game.seed, before), EARLIER)
    store.close()
    page = visit("play", {"game": saved}, **theirs)
    Table(page).discard(str(last.card)).press("See the score")
    expect(page.get_by_role("link", name="Review this deal")).to_be_visible()

    page.get_by_role("link", name="My progress").click()
    won = 1 + (game.standings.totals[0] > game.standings.totals[1])
    expect(page.get_by_text(f"{won} of 3 deals won")).to_be_visible()
    expect(page.get_by_text("1 of 1 whole games won")).to_be_visible()
    expect(page.locator(".st-key-accuracy-chart .marks")).to_be_visible()
    page.get_by_text("Deal by deal").click()
    expect(page.get_by_role("row").nth(1).get_by_role("cell").last).to_have_text(
        f"{review.accuracy}"
    )
    expect(page.locator(".st-key-panel-dearest a")).to_have_attribute("href", re.compile("lesson="))
    page.go_back()

    address = {"game": saved, "deal": 1}
    page.get_by_role("link", name="Review this deal").click()
    expect(page.locator(".rv-figure")).to_contain_text(f"{review.accuracy} out of 100")
    swing = page.locator(".st-key-review-swing")
    expect(swing).to_contain_text(review.story.title)
    expect(swing).to_contain_text("The opponents’ melds")
    expect(page.get_by_role("row", name="The cards")).to_contain_text(
        f"{abs(review.shares.cards):,}"
    )
    expect(page.locator(".st-key-review-chart .marks")).to_be_visible()
    page.get_by_text("Every choice that you made").click()
    expect(page.locator(".rv-choices a")).to_have_count(len(review.choices))
    card = page.locator(f".st-key-review-moment-{step}")
    expect(card).to_contain_text("You chose to draw from the stock.")

    card.get_by_role("link", name="See it on the table").click()
    table = Table(page)
    expect(table.root).to_contain_text(f"Step {step} of")
    expect(table.root).to_contain_text(f"which cost about {moment.weight:,} points")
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
