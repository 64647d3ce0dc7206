"""Links within Classes: `&class=` opens one, `&part=` names its part, and `&week=` a week.

Links from before there were classes have `&set=`, which names both a week and its class.
"""

import streamlit as st

from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week, id_in


def go_to(class_id: str = "", part: str = "weeks", week_id: str = "") -> None:
    """Without a class, to the list of them."""
    within = {"class": class_id, "part": part, "week": week_id} if class_id else {}
    st.query_params.from_dict({"show": "classes"} | {k: v for k, v in within.items() if v})


def asked_class() -> str:
    return st.query_params.get("class") or st.query_params.get("set", "")


def asked_week(the_class: ClubClass) -> Week | None:
    return the_class.week(id_in(st.query_params.get("week") or st.query_params.get("set", "")))
