"""Keeps score at the pad as a player would."""

from playwright.sync_api import expect

from tests.browser.driver import settled


class Pad:
    def __init__(self, page):
        self.page = page
        self.form = page.locator(".sp-form")
        self.board = page.locator(".sp-board > div")

    def start(self, rulebook, players=None, names=()):
        self.page.get_by_text("Change the rules or the number of players").tap()
        books = self.page.get_by_role("radiogroup", name="Rulebook")
        books.locator("label", has=self.page.get_by_text(rulebook, exact=True)).tap()
        expect(self.page.get_by_text(f"A new game: {rulebook}")).to_be_visible()
        if players:
            counts = self.page.get_by_role("radiogroup", name="How many play")
            counts.locator("label", has_text=str(players)).tap()
        for side, name in reversed(list(enumerate(names, 1))):
            self.page.get_by_label(f"Name of side {side}").fill(name)
        return self.press("Start the game")

    def press(self, name, times=1):
        for _ in range(times):
            self.page.get_by_role("button", name=name).tap()
        return self

    def cards(self, row, *values):
        for value in values:
            keys = self.form.get_by_role("group", name=row, exact=True)
            keys.get_by_text(f"+{value}", exact=True).tap()
        return self

    def type(self, field, figure):
        self.form.get_by_role("textbox", name=field).fill(figure)
        return self

    def totals(self, deal, *figures):
        expect(self.page.get_by_role("heading", name=f"Deal {deal}")).to_be_visible()
        expect(self.form).to_contain_text(f"Save deal {deal}")
        for figure in figures:
            self.press("Just the total").type("Score for this deal", figure.lstrip("-"))
            if figure.startswith("-"):
                self.press("Minus")
            self.press("Next:")
        return self.press(f"Save deal {deal}")

    def taken(self):
        expect(self.form).to_have_attribute("data-waiting", "false")
        return self

    def correct(self, deal):
        button = self.page.get_by_role("button", name=f"Correct deal {deal}")
        settled(self.page)
        if not button.is_visible():
            self.page.get_by_text(f"See or correct deal {deal}").tap()
        button.tap()
        expect(self.page.get_by_role("heading", name=f"Correcting deal {deal}")).to_be_visible()
        expect(self.form).to_contain_text("Save the correction")
        return self

    def second_tab(self):
        page = self.page.context.new_page()
        page.goto(self.page.url.partition("?")[0])
        return Pad(page)

    def reload(self):
        self.taken().page.reload()
        return self

    def shows(self, *sides):
        expect(self.board).to_contain_text(list(sides))
        return self
