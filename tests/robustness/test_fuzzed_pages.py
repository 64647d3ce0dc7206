"""Whatever a link or a component's message holds, the page answers or refuses it in words.

`Tab` fails on any error that a page lets out. CANASTA_FUZZ=20 runs twenty times as long.
"""

import json
import re
import uuid
from itertools import islice
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given, note, seed
from hypothesis import strategies as st

from tests.fixtures.clubs import every_page
from tests.support.examples import examples
from tests.support.noise import noise
from trainer.engine.rules.special_hands import SpecialHand
from trainer.engine.scoring import Entry
from trainer.paths import APP
from trainer.store import Trouble

STORE_BROKE = re.compile(f"{Trouble.OTHER.value}|{Trouble.OTHER.for_a_learner}")
FIGURES = ["0", "1", "2", "7", "-1", "1.5", "1e9", "²", "٣", "１", "9" * 9, "9" * 5000, "1,500"]
ODD = ["", " ", "\0", "nan", "../..", "<b>", "%", "{0}", "'", "İ", "a" * 3000, *FIGURES]
NAMES = ["kings", "begun", "finished", "samba", "tuesday", "yes", "deal", "puzzle:kings", "text"]
JUNK = [None, True, 0, -1, 10**30, 1.5, float("nan"), [], {}, [[]], ["h0"] * 300, "\ud800", *ODD]
DRAFT = "id: tuesday\nname: Ours\nextends: classic\noptions: {target: 3000, talons: [4, 3]}"
POSITION = (
    "rules=samba&players=4&hand=Kh-Ks-2c-4h-5h&ours=9h-9s-9d&pile=6h&stage=draw&claim=4h-5h-6h"
)
MORE_LINKS = [
    *(f"{page}{POSITION}" for page in ("referee?", "desk?show=puzzles&")),
    *("learn?knowing=samba", "puzzles?theme=melds&level=1", "desk?from=kings&view=preview"),
    f"desk?show=house_rules&{urlencode({'draft': DRAFT, 'version': 1})}",
    "desk?show=classes&add=puzzle:kings",
    "desk?show=handouts&rules=samba&players=4&paper=A4",
]


def keys_that_pages_read():
    source = "".join(file.read_text("utf-8") for file in (APP.parent / "trainer/ui").rglob("*.py"))
    found = re.findall(r'(?:params|query|asked)(?:\.get\(|\.get_all\(|\[)"(\w+)"', source)
    return sorted({*found, "theme", "level", "first", "second", "paper", "players", "new", "score"})


def pick(things, place):
    """Examples name things by place, since what a page offers depends on those that came before."""
    return things[place % len(things)]


places = st.integers(0, 59)
values = st.one_of(*map(st.sampled_from, (ODD, FIGURES, NAMES)), noise)
# Which key, its new value, and where in the old one that goes, or None for in place of it all.
changes = st.tuples(places, values, st.none() | places)


def fuzzed(link, changes, added):
    page, _, query = link.partition("?")
    pairs = dict(parse_qsl(query))
    own = [key for key in pairs if key != "show"]
    for place, value, at in changes if own else ():
        old = pairs[key := pick(own, place)]
        cut = pick(range(len(old) + 1), at or 0)
        pairs[key] = value if at is None else old[:cut] + value + old[cut + 1 :]
    return f"{page}?{urlencode(pairs | dict([added]), errors='replace')}"


@pytest.mark.slow
def test_links(club, visit):
    keys = st.sampled_from(keys_that_pages_read())

    def check(link):
        # Or else every link would be given the same few changes.
        @seed(link)
        @examples(3)
        @given(changes=st.lists(changes, min_size=1, max_size=2), added=st.tuples(keys, values))
        def opens(changes, added):
            note(address := fuzzed(link, changes, added))
            assert not STORE_BROKE.search(visit(address).text)

        opens()

    for link in [*every_page(club), *MORE_LINKS]:
        check(link)


def spoilt(value, path, junk):
    """With the part that the path leads to replaced by junk."""
    if not (path and value and isinstance(value, dict | list)):
        return junk
    key, copy = (
        pick(list(value) if isinstance(value, dict) else range(len(value)), path[0]),
        value.copy(),
    )
    copy[key] = spoilt(value[key], path[1:], junk)
    return copy


def buttons(data):
    replaced = (data.get("reply") or {}).get("buttons") or []
    rows = [*replaced, *(b for key in ("buttons", "choices", "extras") for b in data.get(key, []))]
    return [*rows, "Check", "Check", "Check", "Draw from the stock", "Undo"]


def at_the_table(data, move):
    names = list(data["cards"])
    cards = iter(dict.fromkeys(pick(names, place) for place in move["cards"] if names))
    steps = [step for step in ("claim", "lay") if data["may"].get(step)] or ["lay"]
    melds = [{pick(steps, step): list(islice(cards, size))} for step, size in move["melds"]]
    discard = next(cards, None) if data["may"].get("discard") else None
    return {
        "button": pick(buttons(data), move["button"]),
        "staging": {"melds": melds, "discard": discard},
    }


def picked(data, move):
    chosen = [str(place % len(data["cards"])) for place in move["cards"][:3]]
    return {"button": pick(buttons(data), move["button"]), "chosen": chosen}


def listed(data, move):
    return {"cards": [pick(data["keys"], place) for place in move["cards"]] * move["copies"]}


MESSAGES = {"table": at_the_table, "game": at_the_table, "pick": picked, "picker": listed}

entries = st.sampled_from(Entry)
side = st.fixed_dictionaries(
    {
        "counts": st.dictionaries(entries, st.sampled_from([0, 1, 4, 99]), max_size=3),
        "figures": st.dictionaries(entries, st.sampled_from([one[:12] for one in ODD]), max_size=3),
        "special_hand": st.none() | st.sampled_from(SpecialHand),
        "as_total": st.booleans(),
        "total": st.sampled_from([one[:12] for one in FIGURES]),
    }
)
deals = st.fixed_dictionaries({"sides": st.tuples(side, side), "save": st.booleans()})
moves = st.fixed_dictionaries(
    {
        "button": places,
        "cards": st.lists(places, max_size=14),
        "copies": st.sampled_from([1, 1, 1, 201]),
        "melds": st.lists(st.tuples(places, st.sampled_from([0, 1, 3])), max_size=4),
    }
)
spoilers = st.none() | st.tuples(st.lists(places, max_size=5), st.sampled_from(JUNK))


@pytest.mark.slow
@pytest.mark.parametrize(
    "link",
    [
        *(f"puzzles?id=kept-{kind}" for kind in ("find-all", "turn", "discard", "legal", "pick")),
        "play?game=begun",
        f"referee?{POSITION}",
        "referee?rules=american",
        "desk?show=puzzles&edit=kings",
        "score",
    ],
)
def test_messages(visit, link):
    is_pad, tab = link == "score", visit(link)

    @seed(link)
    @examples(12)
    @given(component=places, move=deals if is_pad else moves, spoiler=spoilers)
    def is_answered(component, move, spoiler):
        nonlocal tab
        if not tab.components:
            tab = tab.press("New game").press("Start the game") if is_pad else visit(link)
        channel, data = pick(tab.components, component)
        message = json.loads(json.dumps(move if is_pad else MESSAGES[data["mode"]](data, move)))
        if spoiler:
            message = spoilt({**message, "attempt": uuid.uuid4().hex}, *spoiler)
        tab.send(message if isinstance(message, dict) else {"staging": message}, channel)
        assert not STORE_BROKE.search(tab.text)

    is_answered()


@pytest.mark.parametrize("sides", ["nonsense", []])
def test_the_score_pad_says_when_a_message_is_garbled(visit, sides):
    tab = visit("score")
    ((channel, _),) = tab.components
    tab.send({"sides": sides, "save": True}, channel)
    ((_, data),) = tab.components
    assert "in one piece" in data["problems"][0]
