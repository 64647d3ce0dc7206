"""What our styles and scripts know of Streamlit's markup is still so, and is kept in one place."""

import re
from importlib.resources import files

from trainer.paths import APP

UI = APP.parent / "trainer" / "ui"
SOURCES = {
    path.relative_to(UI).as_posix(): path.read_text(encoding="utf-8")
    for path in UI.rglob("*")
    if path.suffix in (".css", ".js", ".html", ".py")
}
# Test ids, classes, attributes and their values.
PRIVATE = re.compile(
    r"""(?:data-testid\^?="?|(?<!\w)\.(?=st[A-Z]))(\w+(?:-NavLink)?)"""
    r"""|\b(data-(?:test-[\w-]+|stale|selected))\b"""
    r"""|\b(radiogroup|CONNECTED|PINGING_SERVER|DISCONNECTED)\b"""
)


def private_names(source):
    return {"".join(groups) for groups in PRIVATE.findall(source)}


def test_every_selector_is_still_in_streamlits_bundle():
    scripts = (files("streamlit") / "static" / "static" / "js").iterdir()
    bundle = b"".join(script.read_bytes() for script in scripts if script.name.endswith(".js"))
    wanted = set().union(*map(private_names, SOURCES.values()))
    assert {"stMain", "stDialog", "data-stale", "CONNECTED"} <= wanted
    # One that is only the start of another's name does not count.
    missing = [name for name in wanted if not re.search(f"{name}(?![A-Za-z])".encode(), bundle)]
    assert not missing


def test_nothing_outside_the_runtime_reaches_into_streamlits_markup():
    reaching = {name for name, source in SOURCES.items() if private_names(source)}
    assert not {name for name in reaching if not name.startswith("runtime/")}
