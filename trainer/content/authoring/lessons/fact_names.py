"""The facts that a lesson may ask about, as a teacher would name them."""

import re

from trainer.wording.cards import figure
from trainer.wording.options import WORDING

_FACTS = {
    "minimum": "opening minimum",
    "minimum_steps": "number of different minimums",
    "minimum_changes_below_zero": "a lower minimum for a minus score",
    "later_minimums": "the later minimums",
    "deal_minimums": "each deal’s minimum",
    "deals": "deals in a game",
    "players": "number of players",
    "seats": "players in a deal",
    "sides": "number of sides",
    "has_partner": "playing with a partner",
    "has_foot": "playing with a foot",
    "has_talons": "playing with talons",
    "has_straight": "a straight among the special hands",
    "no_is_binding": "partner’s no must be obeyed",
    "yes_is_binding": "partner’s yes must be obeyed",
    "waits_for_partner": "waiting for partner to reach the foot",
    "usual_going_out": "going out in the usual way",
    "usual_pile": "taking the whole pile, of any size",
    "to_go_out": "what is needed to go out",
    "eight_value": "value of an eight or a nine",
    "drawn_hand_size": "cards in hand after the first draw",
    "cards_under_top": "cards that come with the top card",
    "jokers": "number of jokers",
    "red_threes": "number of red threes",
    "words": "the table’s words",
    "pack": "pack or deck",
    "packs_word": "packs or decks",
    "own_special_hands": "a list of special hands of its own",
    "special_hand_count": "number of special hands",
    "special_awards": "the special hands and their awards",
}
_WITH_FIGURE = {
    r"minimum_at_(\d+)": "opening minimum at a score of {}",
    r"minimum_in_deal_(\d+)": "opening minimum in deal {}",
    r"threes_worth_(\d+)": "worth of threes laid out, with {}",
    r"allows_players_(\d+)": "a game for {} players",
}


def fact_in_words(name: str) -> str:
    """It starts with a small letter."""
    if name in _FACTS:
        return _FACTS[name]
    if name in WORDING:
        title, ending = WORDING[name].title.lower(), name.rpartition("_")[2]
        return f"{ending} for {title}" if ending in ("bonus", "penalty") else title
    for pattern, words in _WITH_FIGURE.items():
        if found := re.fullmatch(pattern, name):
            return words.format(figure(int(found[1])))
    if found := re.fullmatch(r"(\w+)_for_(\d)", name):
        return f"{fact_in_words(found[1])} with {found[2]} players"
    return name.replace("_", " ")
