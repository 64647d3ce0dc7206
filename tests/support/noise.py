"""Text that is nearly, or not at all, what a reader expects."""

from hypothesis import strategies as st

WORDS = "K a A 3 10 2 0 Jk JK h s x of on and red black two six kings joker hearts the pair 's"
SIGNS = " \n\t\r,;+-–*&!|>#:'\"“”‘’[]{}%\\?=.♠🃏²İß٣\x00\ud800\ufeff"
BITS = [*WORDS.split(), *SIGNS, *" " * 12, ": ", "- ", "\n  ", "---\n", "&a ", "*a", "\\ud83c"]

noise = st.builds(str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(BITS), max_size=6))
