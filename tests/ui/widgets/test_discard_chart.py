from dataclasses import replace

import pytest

from tests.support import position
from trainer.analysis.discards import analyse_discards
from trainer.ui.widgets.discard_chart import safest_tags


@pytest.mark.parametrize(
    ("estimate", "tags"),
    [
        (0.4, {"9": ["Safest"]}),
        (0.299, {"9": ["Safest"]}),
        (0.25, {"9": ["Safest by count"], "8": ["Safest by estimate"]}),
    ],
)
def test_no_card_is_plainly_safest_where_the_two_figures_disagree(estimate, tags):
    nine, eight = analyse_discards(position("9 8", theirs=["J J J"]))
    risks = [replace(nine, risk=0.2, likely=0.3), replace(eight, risk=0.3, likely=estimate)]
    assert {card.rank.value: said for card, said in safest_tags(risks).items()} == tags
