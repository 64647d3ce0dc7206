"""Tells a device that a teacher has issued its learner's link, or that the link was replaced."""

import streamlit as st

from trainer.store.learners import personal_links
from trainer.store.learners.personal_links import LinkIssued, LinkReplaced
from trainer.ui.visitor.clock import day_of
from trainer.ui.visitor.learner import browser_token, despite_store_errors, store
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.panels import message_panel

_NONE_AT = "link-news:none-at"


def tell(page: str, learner_id: str) -> bool:
    """Whether it has taken the page's place. It looks at each change of page, not at each tap."""
    if st.session_state.get(_NONE_AT) == (page, learner_id):
        return False
    news = None
    with despite_store_errors():
        news = personal_links.news(store(), browser_token())
    if news is None:
        st.session_state[_NONE_AT] = (page, learner_id)
        return False
    with message_panel():
        if isinstance(news, LinkIssued):
            _issued(news)
        else:
            _replaced(news)
    return True


def _issued(news: LinkIssued) -> None:
    text.heading("Your teacher has made you a new link")
    text.paragraph(
        f"That was on {day_of(news.at)}. Your old link and code no longer work, and nor does a "
        "Home Screen icon made from them. Your progress is all still here.\n\n"
        "Your teacher has seen the new link, and whoever has it can open your record. If you "
        "didn’t ask for it, or would like one that only you have, replace it now."
    )
    with st.container(horizontal=True):
        if _answers("That’s fine", news, primary=True):
            st.rerun()
        if _answers("Show my new link", news):
            links.go("link")
        if _answers("Replace it", news):
            links.go("link", show="replace")


def _replaced(news: LinkReplaced) -> None:
    words.keep([news.name])
    text.heading(f"This device needs {f'{news.name}’s' if news.name else 'your'} new link")
    text.paragraph(
        f"The link was replaced on another device on {day_of(news.at)}. Nothing is lost. "
        "To carry on here, open the new link, or type its code."
    )
    if news.issued_at:
        text.paragraph(f"Before that, your teacher had made you one on {day_of(news.issued_at)}.")
    text.paragraph("If it wasn’t you who replaced it, please tell your teacher.", small=True)
    with st.container(horizontal=True):
        if _answers("I have the new code", news, primary=True):
            links.go("more", show="code")
        if _answers("Not now", news):
            st.rerun()


def _answers(label: str, news: LinkIssued | LinkReplaced, *, primary: bool = False) -> bool:
    if tapped := st.button(label, type="primary" if primary else "secondary"):
        personal_links.mark_told(store(), browser_token(), news)
    return tapped
