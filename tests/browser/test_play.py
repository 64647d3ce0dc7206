import re

from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table, tap_twice
from tests.browser.redraws import place_of, run_on
from trainer.bots import Level
from trainer.coach import caution
from trainer.engine.game import Discard, Draw, Game
from trainer.paths import DATABASE_FILE
from trainer.rulebooks import shipped
from trainer.store import Store, games
from trainer.ui.game.setup import Setup

RULES = shipped()["classic"].rules(4)
# The learner plays second, and is dealt A A A 10 10 10 10 Jk Jk Jk 2, which goes out.
SEED = "263405"


def link_to_the_deal(server, seed=SEED):
    store = Store(server.data / DATABASE_FILE)
    setup = Setup.of(RULES, Level.BEGINNER, one_deal=False)
    code = games.share(store, setup.model_dump(mode="json"), seed)
    store.close()
    return {"cards": code}


def choose(page, label):
    page.locator("label").get_by_text(label, exact=True).click()
    expect(page.get_by_role("radio", name=label, exact=True)).to_be_checked()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


def faces(table):
    expect(table.hand.first).to_be_visible()
    return table.hand.evaluate_all("cards => cards.map(card => card.dataset.face)")


def to_my_turn(table):
    table.press("Skip ahead")
    expect(table.button("Draw from the stock")).to_be_visible()
    return table


def test_a_shared_deal_is_played_to_its_score(visit, server):
    page = visit("play", {"cards": "mistyped"})
    expect(page.get_by_text("That link doesn’t lead to a deal")).to_be_visible()
    frames = []

    def keep(frame):
        frames.append(frame)

    page.on("websocket", lambda socket: socket.on("framereceived", keep))
    page.goto(f"{server.url}/play?cards={link_to_the_deal(server)['cards']}")
    choose(page, "When I tap")
    choose(page, "No")
    page.get_by_role("button", name="Play these cards").click()

    table = Table(page).says("The pile began with a queen")
    expect(table.root.locator(".ct-to-play")).to_contain_text("Right opponent")
    seats = [place_of(seat) for seat in table.root.locator(".ct-seat").all()]
    across, left, right = seats
    assert left["x"] < across["x"] < right["x"] and across["y"] < left["y"] == right["y"]
    expect(table.root.locator(".ct-left .ct-back-of-card")).to_have_count(11)
    places = [place_of(table.hand.first), place_of(table.main)]
    table.press("Next").says("Right opponent")
    assert [place_of(table.hand.first), place_of(table.main)] == places

    sent = b"".join(frames).decode(errors="ignore")
    on_show = table.root.locator("[data-face]").evaluate_all("all => all.map(c => c.dataset.face)")
    deal = Game.start(RULES, SEED).deal
    seen = {*on_show, *map(str, deal.table.pile)}
    assert set(faces(table)) <= set(re.findall(r'"face": ?"(\w+)"', sent)) <= seen
    assert len(set(map(str, deal.hands[1])) - seen) > 5
    assert SEED not in sent + page.url

    to_my_turn(table).press("Draw from the stock").says("You drew")
    drawn = table.hand.filter(has_text="New").get_attribute("data-face")
    table.lay("A A").discard(drawn).says("at least three", "illegal")
    expect(table.marked).to_have_count(2)
    table.press("Suggest a play").says("Runner-up:")
    expect(table.hand.last).to_be_in_viewport(ratio=1)
    table.undo().undo()
    expect(table.hand).to_have_count(12)

    choose(page, "Quick")
    table.discard(drawn).says("Your turn")
    expect(page.locator(".pl-log")).to_contain_text("Partner discarded")

    table.undo().says("undone")
    table.lay("10 10 10 10 Jk Jk Jk", "A A A 2").check().says("goes out concealed", "solved")
    table.discard(drawn).says("You went out").press("See the score")
    ours = page.locator(".sp-lines").first
    expect(ours).to_contain_text(re.compile(r"One mixed canasta\s*300.*Cards melded\s*270"))
    review = page.get_by_role("link", name="Review this deal")
    expect(review).to_have_attribute("href", re.compile(r"review\?game=\w+&deal=1"))
    page.get_by_role("button", name="Next deal").click()
    expect(page.get_by_role("heading", name="Deal 2 of a game to 5,000")).to_be_visible()
    expect(table.root.locator(".ct-ours")).to_contain_text(re.compile("Score [1-9]"))


def first_turn_mistakes():
    for seed in map(str, range(200)):
        game = Game.start(RULES, seed)
        if game.deal.to_act == 0 and not caution(game.deal.view(0), [Draw()]):
            view = game.act(Draw()).deal.view(0)
            yield from ((seed, str(card)) for card in view.hand if caution(view, [Discard(card)]))


def test_the_coach_suggests_explains_and_has_a_word_before_a_mistake(visit, server):
    seed, card = next(first_turn_mistakes())
    small = PHONE | {"viewport": {"width": 390, "height": 664}}
    page = visit("play", link_to_the_deal(server, seed), **small)
    choose(page, "When I tap")
    page.get_by_role("button", name="Play these cards").tap()
    table = Table(page, touch=True).press("Draw from the stock")
    table.press("Suggest a play").says("Runner-up:")
    places = [place_of(table.hand.last), place_of(table.main)]
    words = table.root.locator(".ct-words")
    expect(words).not_to_contain_text("%")
    tap_twice(table.button("Why?"), touch=True)
    table.says("The counting behind it")
    expect(words).not_to_contain_text("Runner-up")
    expect(table.root.locator(".ct-more")).to_be_hidden()
    assert [place_of(table.hand.last), place_of(table.main)] == places
    expect(table.hand.last).to_be_in_viewport(ratio=1)
    table.press("Back").says("Runner-up:")
    page.reload()
    expect(table.hand).to_have_count(12)
    table.discard(card).says("Facts:", "short").says("Advice:")
    expect(table.button("Think again")).to_be_in_viewport(ratio=1)
    expect(table.hand).to_have_count(12)
    table.press("Go on anyway").says("You discarded")
    expect(table.hand).to_have_count(11)


def test_a_game_outlives_a_reload_a_second_window_and_a_restart_and_can_be_shared(
    visit, start_server
):
    server = start_server()
    page = visit("play", on=server, **PHONE)
    choose(page, "When I tap")
    choose(page, "No")
    page.get_by_role("button", name="Play a game to 5,000").tap()
    table = Table(page, touch=True)
    dealt = faces(table)
    page.get_by_role("button", name="Share this deal").tap()
    link = page.get_by_label("The link").input_value()

    guest = visit("play", {"cards": link.partition("=")[2]}, on=server)
    choose(guest, "When I tap")
    guest.get_by_role("button", name="Play these cards").click()
    assert faces(Table(guest)) == dealt
    guest.goto(page.url)
    expect(guest.get_by_text("That game isn’t among yours")).to_be_visible()
    guest.close()

    if table.button("Next").count():
        to_my_turn(table)
    other = page.context.new_page()
    other.goto(f"{server.url}/play")
    other.get_by_role("button", name="Carry on with this game").tap()
    drawn = faces(Table(other, touch=True).press("Draw from the stock").says("You drew"))
    other.close()
    table.press("Draw from the stock").says("another window")
    assert faces(table) == drawn

    server.stop()
    app = page.get_by_test_id("stApp")
    expect(app).not_to_have_attribute("data-test-connection-state", "CONNECTED")
    server.start()
    expect(app).to_have_attribute("data-test-connection-state", "CONNECTED")
    table.discard(drawn[0]).says("You discarded")
    page.reload()
    table.says("You discarded").undo().says("undone")
    assert faces(table) == drawn
    assert run_on(table.root, "node => node.scrollWidth <= node.clientWidth")


def test_one_game_starts_its_header_has_its_rules_and_a_restart_costs_no_tap(visit, start_server):
    server = start_server()
    page = visit("play", on=server)
    page.get_by_text("Change the rules or the number").click()
    page.locator("label", has=page.get_by_text("Samba", exact=True)).click()
    expect(page.get_by_role("link", name="Rules: Samba")).to_be_visible()
    choose(page, "When I tap")
    page.wait_for_function("document.cookie.includes('pace=When')")
    page.goto(f"{server.url}/play?cards={link_to_the_deal(server)['cards']}")
    tap_twice(page.get_by_role("button", name="Play these cards"), apart_ms=150)
    table = to_my_turn(Table(page))
    expect(page.locator(".top-line")).to_contain_text("Rules: Classic")

    server.stop()
    table.button("Draw from the stock").click()
    server.start()
    table.says("You drew")
    page.get_by_role("link", name="Leave", exact=True).click()
    page.get_by_text("All my games").click()
    expect(page.get_by_role("button", name="Carry on", exact=True)).to_have_count(1)
