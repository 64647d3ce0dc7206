"""Whatever a link or a component's message holds, the page answers or refuses it in words.

`Tab` fails on any error that a page lets out. CANASTA_FUZZ=20 runs twenty times as long.
"""

import json
import random
import re
from urllib.parse import parse_qsl, urlencode

import pytest

from tests.fixtures.clubs import every_page
from tests.support.noise import TIMES, damaged, noise
from trainer.engine.rules.special_hands import SpecialHand
from trainer.engine.scoring import Entry
from trainer.paths import APP
from trainer.store import Trouble

FIGURES = ["0", "1", "2", "7", "-1", "1.5", "1e9", "²", "٣", "１", "9" * 9, "9" * 5000, "1,500"]
ODD = ["", " ", "\0", "nan", "../..", "<b>", "%", "{0}", "'", "İ", "a" * 3000, *FIGURES]
NAMES = ["kings", "begun", "finished", "samba", "tuesday", "yes", "deal", "puzzle:kings", "text"]
JUNK = [None, True, 0, -1, 10**30, 1.5, float("nan"), [], {}, [[]], ["h0"] * 300, "\ud800", *ODD]
DRAFT = "id: tuesday\nname: Ours\nextends: classic\noptions: {target: 3000, talons: [4, 3]}"
POSITION = (
    "rules=samba&players=4&hand=Kh-Ks-2c-4h-5h&ours=9h-9s-9d&pile=6h&stage=draw&claim=4h-5h-6h"
)


def keys_that_pages_read():
    source = "".join(file.read_text("utf-8") for file in (APP.parent / "trainer/ui").rglob("*.py"))
    found = re.findall(r'(?:params|query|asked)(?:\.get\(|\.get_all\(|\[)"(\w+)"', source)
    return sorted({*found, "theme", "level", "first", "second", "paper", "players", "new", "score"})


def test_links(club, visit):
    rng, keys = random.Random(TIMES), keys_that_pages_read()
    more = [
        *(f"{page}{POSITION}" for page in ("referee?", "desk?show=puzzles&")),
        *("learn?knowing=samba", "puzzles?theme=melds&level=1", "desk?from=kings&view=preview"),
        f"desk?show=house_rules&{urlencode({'draft': DRAFT, 'version': 1})}",
        "desk?show=classes&add=puzzle:kings",
        "desk?show=handouts&rules=samba&players=4&paper=A4",
    ]
    for link in [*every_page(club), *more] * 2 * TIMES:
        page, _, query = link.partition("?")
        pairs = dict(parse_qsl(query))
        own = [key for key in pairs if key != "show"]
        for key in [*rng.sample(own, min(len(own), rng.randint(1, 2))), rng.choice(keys)]:
            kinds = [rng.choice(ODD), rng.choice(FIGURES), rng.choice(NAMES), noise(rng)]
            pairs[key] = rng.choice([*kinds, damaged(rng, pairs.get(key, ""))])
        fuzzed = f"{page}?{urlencode(pairs, errors='replace')}"
        print(fuzzed[:300])
        assert Trouble.OTHER.value not in visit(fuzzed).text


def spoilt(rng, value):
    """With one part, at any depth, replaced by junk."""
    if isinstance(value, dict) and value and rng.random() < 0.85:
        key = rng.choice(list(value))
        return {**value, key: spoilt(rng, value[key])}
    if isinstance(value, list) and value and rng.random() < 0.85:
        at = rng.randrange(len(value))
        return [*value[:at], spoilt(rng, value[at]), *value[at + 1 :]]
    return rng.choice(JUNK)


def buttons(data):
    replaced = (data.get("reply") or {}).get("buttons") or []
    rows = [*replaced, *(b for key in ("buttons", "choices", "extras") for b in data.get(key, []))]
    return [*rows, "Check", "Check", "Check", "Draw from the stock", "Undo"]


def at_the_table(rng, data):
    cards = rng.sample(list(data["cards"]), len(data["cards"]))
    steps = [step for step in ("claim", "lay") if data["may"].get(step)] or ["lay"]
    melds = [
        {rng.choice(steps): [cards.pop() for _ in range(min(len(cards), rng.choice([0, 0, 1, 3])))]}
        for _ in range(rng.randrange(5))
    ]
    discard = rng.choice([None, *cards[:1]]) if data["may"].get("discard") else None
    return {"button": rng.choice(buttons(data)), "staging": {"melds": melds, "discard": discard}}


def picked(rng, data):
    chosen = [str(rng.randrange(len(data["cards"]))) for _ in range(rng.randrange(4))]
    return {"button": rng.choice(buttons(data)), "chosen": chosen}


def listed(rng, data):
    return {"cards": rng.choices(data["keys"], k=rng.choice([0, 1, 3, 8, 14, 201]))}


def scored(rng, _):
    def side():
        return {
            "counts": {rng.choice(list(Entry)): rng.choice([0, 1, 4, 99]) for _ in range(3)},
            "figures": {rng.choice(list(Entry)): rng.choice(ODD)[:12] for _ in range(3)},
            "special_hand": rng.choice([None, None, None, *SpecialHand]),
            "as_total": rng.random() < 0.4,
            "total": rng.choice(FIGURES)[:12],
        }

    return {"sides": [side(), side()], "save": rng.random() < 0.7}


MESSAGES = {
    "table": at_the_table,
    "game": at_the_table,
    "pick": picked,
    "picker": listed,
    "score": scored,
}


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
    rng, tab = random.Random(f"{link}{TIMES}"), visit(link)
    for _ in range(10 * TIMES):
        if not tab.components:
            won = link == "score"
            tab = tab.press("New game").press("Start the game") if won else visit(link)
        exchange, data = rng.choice(tab.components)
        # Only the score pad has no mode.
        message = json.loads(json.dumps(MESSAGES[data.get("mode", link)](rng, data)))
        if rng.random() < 0.5:
            message = spoilt(rng, {**message, "attempt": str(rng.random())})
        print(ascii(message)[:500])
        tab.send(message if isinstance(message, dict) else {"staging": message}, exchange)
        assert Trouble.OTHER.value not in tab.text


@pytest.mark.parametrize("sides", ["nonsense", []])
def test_the_score_pad_says_when_a_message_is_garbled(visit, sides):
    tab = visit("score")
    ((exchange, _),) = tab.components
    tab.send({"sides": sides, "save": True}, exchange)
    ((_, data),) = tab.components
    assert "in one piece" in data["problems"][0]
