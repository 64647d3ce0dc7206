"""Text that is nearly, or not at all, what a reader expects."""

import os

TIMES = int(os.environ.get("CANASTA_FUZZ", "1"))
WORDS = "K a A 3 10 2 0 Jk JK h s x of on and red black two six kings joker hearts the pair 's"
SIGNS = " \n\t\r,;+-–*&!|>#:'\"“”‘’[]{}%\\?=.♠🃏²İß٣\x00\ud800\ufeff"
BITS = [*WORDS.split(), *SIGNS, *" " * 12, ": ", "- ", "\n  ", "---\n", "&a ", "*a", "\\ud83c"]


def noise(rng):
    return rng.choice(["", " "]).join(rng.choices(BITS, k=rng.randrange(7)))


def damaged(rng, text):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        text = (
            text[:at] + rng.choice([noise(rng), rng.choice(BITS)]) + text[at + rng.randrange(4) :]
        )
    return text
