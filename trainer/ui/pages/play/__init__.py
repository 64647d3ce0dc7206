"""Whole games against the computer: /play, /play?game=<id> and /play?cards=<shared code>."""

import streamlit as st

from trainer.store import RefusedError, StoreError, for_a_learner
from trainer.ui import assets
from trainer.ui.game import session
from trainer.ui.pages.play import at_table, lobby
from trainer.ui.table_fragment import table_fragment


def page() -> None:
    st.html(assets.style(__file__, "play.css"))
    query = st.query_params
    trouble = ""
    try:
        if "game" in query:
            table_fragment(lambda: at_table.play(session.controls_for(query["game"])))
            return
        if "cards" in query:
            lobby.invitation(query["cards"])
            return
    except (RefusedError, StoreError) as error:
        trouble = for_a_learner(error)
    lobby.lobby(trouble)
