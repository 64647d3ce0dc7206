"""A walk through every page in one tab. Each `yield` names what is then on the screen."""

import uuid
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.desk import behind_the_desk, sign_in
from tests.browser.driver import Table, button, choose, select_in, settled
from tests.browser.saved_games import EARLIER, careless_deal, learner_of, save
from tests.browser.score_pad import Pad
from tests.browser.solver import solve
from tests.fixtures.clubs import RELEASES
from tests.support import shipped_catalogue
from tests.support.class_deals import DealClass
from tests.support.club_files import puzzle as puzzle_file
from tests.support.taught_class import lay
from trainer.bots import Level
from trainer.engine.game import Game
from trainer.rulebooks import shipped
from trainer.store import classes, learners
from trainer.store.classes import pupils, weeks
from trainer.store.database.schema import now
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt
from trainer.ui.pages.desk.classes import schedule

CLASSIC = shipped()["classic"].rules()
HAND_AND_FOOT = shipped()["hand-and-foot"].rules()
OPENINGS = "a-hand-full-of-melds"
FINISHED = "wild-cards"
POSITION = {"hand": "A A A K K K 8 8 5 5 2 9 4", "theirs": "Q Q Q", "pile": "6 7"}
# As the Back button does, which spares loading Streamlit afresh.
_GO = """address => {
  history.pushState({}, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


def go(page, path, **query):
    page.evaluate(_GO, f"/{path}?{urlencode(query)}")


def first_of_each_kind():
    offered = list(shipped_catalogue().offered(CLASSIC))
    return {puzzle.kind: (puzzle, task) for puzzle, task in reversed(offered)}


class Tour:
    """Every page once. With `thorough`, each of its main states too."""

    def __init__(self, visit, server, *, thorough=False, **options):
        store, learner, theirs = learner_of(server)
        self.foot_game = thorough and save(store, learner, Game.start(HAND_AND_FOOT, 1))
        self.game = save(store, learner, careless_deal(shipped()["classic"].rules(2), 1), EARLIER)
        attempts.add(
            store,
            learner.id,
            Attempt(uuid.uuid4().hex, f"lesson:{FINISHED}", "solved", "classic", 4),
        )
        store.close()
        store, key = behind_the_desk(server)
        items = (f"puzzle:{OPENINGS}", "lesson:melds")
        planned = [weeks.new("Melds", *items), weeks.new("Opening", "lesson:opening")]
        term = schedule.dated(planned, now().date(), schedule.WEEK)
        made = classes.create(store, key, "For Tuesday", "classic", 4, term)
        self.the_class, self.homework = {"class": made.id}, made.weeks[0].id
        classmate = learners.find_or_start(store, learners.new_token())
        pupils.join(store, made.id, classmate.id)
        slip = Attempt("slip", items[0], "illegal", "classic", 4, answer=lay("K K K", "5 5 5"))
        attempts.add(store, classmate.id, slip)
        self.classmate = classmate.id
        store.close()
        self.thorough, self.server, self.learner = thorough, server, learner
        self.page = visit(on=server, has_touch=True, **theirs, **options)

    def __iter__(self):
        for part in self.parts():
            yield from part()

    def parts(self):
        learning = [self.home, self.lessons, self.puzzles, self.homework_page, self.progress]
        return [
            *learning,
            self.more,
            self.play,
            self.referee,
            self.rules,
            self.score_pad,
            self.desk,
            self.other_games,
            self.deal_of_the_week,
        ]

    def shows(self, words):
        """Waits for words outside the bars, or for a locator."""
        if isinstance(words, str):
            below = self.page.locator(":not(.st-key-frame *)").filter(visible=True)
            words = self.page.get_by_text(words).and_(below)
        expect(words.first).to_be_visible()
        settled(self.page)

    def go(self, path, words, **query):
        go(self.page, path, **query)
        self.shows(words)

    def press(self, label, words):
        button(self.page, label).first.click()
        self.shows(words)

    def choose(self, label, words):
        choose(self.page, label)
        self.shows(words)

    def home(self):
        self.shows("Today’s puzzle")
        yield "home"
        self.go("", "Which Canasta", show="question")
        yield "first question"
        if self.thorough:
            self.go("", "Just start with", show="other")
            yield "other rules"
            self.go("", "rule of five", show="american")
            yield "which American game"

    def lessons(self):
        self.go("learn", "You are here")
        yield "map"
        self.go("learn", "Draw from the stock", lesson="first-deal")
        yield "guided deal"
        self.go("learn", "Tap all three kings", lesson="cards-and-values")
        Table(self.page).tap("9").check().says(tone="short")
        self.page.locator(".term").first.click()
        self.shows(self.page.get_by_role("dialog"))
        yield "lesson step, with a word explained"
        self.page.keyboard.press("Escape")
        steps = shipped_catalogue().course(CLASSIC).reading(FINISHED).screens
        self.go("learn", self.page.locator(".cheer"), lesson=FINISHED, step=len(steps) + 1)
        yield "lesson finish"
        if self.thorough:
            for step, words in ((0, "Know this already?"), (1, "Question 1 of")):
                self.go("learn", words, test="Making melds", step=step)
                yield f"chapter test, step {step}"

    def puzzles(self):
        self.go("puzzles", "Choose a theme")
        yield "puzzles"
        if self.thorough:
            self.go("puzzles", "A fresh hand", theme="opening", level=1)
            yield "a theme"
            self.go("puzzles", "to go)", review="yes")
            yield "a mistake to review"
        self.go("puzzles", "There is none", id=OPENINGS)
        table = Table(self.page).lay("K K K", "5 5 5").check().says(tone="illegal")
        yield "illegal play"
        if not self.thorough:
            return
        while not table.button("Show the answer").count():
            table.press("Hint")
        table.press("Show the answer")
        self.shows("The ones you missed")
        yield "missed answers"
        for puzzle, task in first_of_each_kind().values():
            self.go("puzzles", self.page.get_by_role("heading", name=puzzle.title), id=puzzle.id)
            solve(self.page, task)
            settled(self.page)
            yield f"{puzzle.kind} solved"

    def homework_page(self):
        self.go("homework", "your teacher will see", **self.the_class)
        yield "homework"
        if self.thorough:
            self.page.get_by_label("Your first name").fill("Zoë")
            self.press("Join", "Leave this class")
            yield "homework joined"
            self.go("homework", "You have done", set=self.homework)
            yield "homework week"
            self.go("projector", self.page.get_by_alt_text("QR"), set=self.homework, at=0)
            yield "projector code"
        self.go("projector", "Show the answer", id=OPENINGS)
        if self.thorough:
            yield "projector question"
        self.press("Show the answer", self.page.locator(".tx-good"))
        yield "projector answer"

    def progress(self):
        if self.thorough:
            self.go("practice", "Hint", theme="opening", seed=7)
            Table(self.page).press("Hint")
            yield "drill with a hint"
        self.go("progress", "Too few points to open")
        yield "progress"

    def more(self):
        self.go("more", "Larger cards")
        yield "more"
        self.go("link", "Lost your card?")
        yield "personal link"
        if self.thorough:
            self.go("more", "How many play", show="table")
            yield "your table"
            self.go("more", "Capitals, spaces", show="code")
            yield "code"
            self.go("link", "Replace your link?", show="replace")
            yield "replacing the link"

    def play(self):
        self.go("play", "Play against the computer")
        if self.thorough:
            yield "lobby"
        self.press("Carry on with this game", "Review this deal")
        if self.thorough:
            yield "score of a deal"
        self.page.get_by_role("button", name="Next deal").click()
        self.shows(Table(self.page).hand)
        yield "game"
        self.go("review", "mattered most", game=self.game, deal=1)
        self.shows(self.page.locator(".st-key-review-chart .marks"))
        yield "review"
        if self.thorough:
            self.page.get_by_role("link", name="See it on the table").first.click()
            self.shows(Table(self.page).hand)
            yield "review of a moment"

    def deal_of_the_week(self):
        store, key = behind_the_desk(self.server)
        club = DealClass.of(store, key, "2", "3")
        pupils.join(store, club.the_class.id, self.learner.id)
        club.play(club.join("Bob"), Level.EXPERT)
        club.play(self.learner.id, Level.BEGINNER)
        store.close()
        if self.thorough:
            self.go("deal", "Start my first go", code=club.codes[1])
            yield "deal of the week"
        self.go("deal", "The term so far", code=club.codes[0])
        yield "scores of the deal of the week"

    def referee(self):
        self.go("referee", "See the legal plays", show="setup", **POSITION)
        yield "referee"
        if not self.thorough:
            return
        self.choose("Type the cards", self.page.get_by_role("textbox", name="Your hand"))
        yield "referee typing"
        self.choose("Legal plays", "Showing 1 to")
        yield "legal plays"
        self.choose("Try a play", "Tap cards in your hand")
        Table(self.page).lay("K K K").check().says(tone="illegal")
        yield "play tried"
        self.choose("Every rulebook", "Bolivia")
        yield "every rulebook"
        self.choose("Discards", "unseen")
        yield "discards"

    def rules(self):
        self.go("rules", "Change the rulebook")
        yield "rules"
        if not self.thorough:
            return
        for view in ("rulings", "glossary", "find", "compare"):
            self.go("rules", self.page.locator(f".st-key-rules-{view}"), show=view)
            if view == "compare":
                self.page.get_by_text("See it with cards").first.click()
                self.shows("Try this hand")
            yield f"rules {view}"

    def score_pad(self):
        self.go("score", "Start the game")
        if self.thorough:
            yield "score pad start"
        self.press("Start the game", "Natural canastas")
        yield "score pad"
        if self.thorough:
            Pad(self.page).totals(1, "1200", "-85")
            self.shows("Save deal 2")
            yield "score sheet"

    def desk(self):
        self.go("desk", "Organiser’s key")
        if self.thorough:
            yield "desk key"
        sign_in(self.page)
        self.go("desk", "Save and close", show="puzzles", **{"from": OPENINGS})
        yield "editor"
        if not self.thorough:
            return
        views = {"preview": "Preview", "send": "Send", "versions": "Earlier versions"}
        for view, label in (views | {"text": "As text"}).items():
            self.choose(label, self.page.locator(f".st-key-editor-{view}"))
            yield f"editor {view}"
        self.press("Save and close", "Write a new puzzle")
        yield "our puzzles"
        self.go("desk", "Try this step", show="lessons", step="1", **{"from": "opening"})
        yield "lesson editor"
        self.choose("Preview", self.page.locator(".st-key-editor-preview"))
        yield "lesson preview"
        self.press("Save and close", "Write a new lesson")
        yield "our lessons"
        self.press("Classes", "For Tuesday")
        yield "classes"
        self.go("desk", "In this week", show="classes", set=self.homework)
        yield "class week"
        for part in (
            "weeks",
            "share",
            "results",
            *(("go-over", "pupils", "details") * self.thorough),
        ):
            there = self.page.locator(f".st-key-classes-{part}")
            self.go("desk", there, show="classes", part=part, **self.the_class)
            yield f"class {part}"
        for view in ({"week": self.homework}, {"pupil": self.classmate}) * self.thorough:
            words = "Each lesson and puzzle" if "week" in view else "Their wrong answers"
            self.go("desk", words, show="classes", part="results", **self.the_class, **view)
            yield f"results of a {next(iter(view))}"
        self.press("Handouts", "Rules on one page")
        yield "handouts"
        self.press("House rules", "Write new house rules")
        yield "house rules"
        self.press("Write new house rules", "What are they called?")
        yield "house rules form"
        self.press("Files", "Files to import")
        upload = {"name": "a.yaml", "mimeType": "text/yaml", "buffer": puzzle_file().encode()}
        self.page.locator("input[type=file]").set_input_files(upload)
        self.shows("The aces")
        yield "files"
        self.press("Check-up", "Can pupils open it?")
        yield "check-up"
        self.press("Backups", "Make a backup")
        yield "backups"
        self.page.locator("input[type=file]").set_input_files(RELEASES[0] / "canasta.sqlite3")
        self.shows("Restore this backup?")
        yield "a backup to restore"

    def other_games(self):
        if not self.thorough:
            return
        self.go("desk", "Write new house rules", show="house_rules")
        self.press("Write new house rules", "What are they called?")
        select_in(self.page, "Start from", "League Canasta", typed=True)
        self.press("Change Quads", "Its 14 cards")
        yield "a club's special hand"
        self.go("rules", "Dream hand", choose="league")
        yield "League rules"
        near = "A A A K K K K Q Q Q Q J J 5"
        self.go("referee", "Near a special hand", show="try", rules="league", hand=near)
        yield "near a special hand"
        books = {"rules": "hand-and-foot", "ours": "K-K-K-K-K-K-K,Q-Q-Q-Q-Q-2-2,K-K-K"}
        self.go("referee", "Enough books", show="try", hand="K K 9 R3 2", **books)
        yield "several books"
        self.go("play", self.page.locator(".ct-game .ct-foot"), game=self.foot_game)
        yield "a game of Hand and Foot"
        self.go("learn", "Already play Classic?", choose="hand-and-foot")
        yield "the map, with a short path"
