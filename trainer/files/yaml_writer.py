"""Plain data to tidy YAML that `read_documents` reads back the same."""

import re
from collections.abc import Mapping

import yaml

from trainer.files.text import INVISIBLE, ODD_LINE_ENDS, ODD_SPACES

# The reader would tidy these away, so they are written as escapes.
_FRAGILE = re.compile(f"[{ODD_SPACES}{INVISIBLE}{ODD_LINE_ENDS}\t]")
_PLAIN = re.compile(r"(?!(?:null|Null|NULL)\Z)(?:\w|-\d)[^#\n]*")
_PLAIN_KEY = re.compile(r"\w[\w -]{0,80}")
_SHORT_ITEM = 30
_TAG = "tag:yaml.org,2002:"


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def resolve(self, kind: type[yaml.Node], value: object, implicit: object) -> str:
        """Every scalar is read as a string, so 555 needs no quotes."""
        return _TAG + {yaml.ScalarNode: "str", yaml.SequenceNode: "seq"}.get(kind, "map")


def write_document(data: object) -> str:
    """Numbers and truth values come back as their text, like every other scalar."""
    text: str = yaml.serialize(_node(data), Dumper=_Dumper, allow_unicode=True, width=10**9)
    return _FRAGILE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _node(data: object) -> yaml.Node:
    if isinstance(data, Mapping):
        pairs = [(_scalar(str(key), _PLAIN_KEY), _node(value)) for key, value in data.items()]
        return yaml.MappingNode(_TAG + "map", pairs, flow_style=False)
    if isinstance(data, list | tuple):
        items = [_node(item) for item in data]
        short = all(isinstance(i.value, str) and len(i.value) <= _SHORT_ITEM for i in items)
        return yaml.SequenceNode(_TAG + "seq", items, flow_style=short)
    if data is None:
        return yaml.ScalarNode(_TAG + "str", "null")
    return _scalar(str(data).lower() if isinstance(data, bool) else str(data), _PLAIN)


def _scalar(text: str, plain: re.Pattern[str]) -> yaml.ScalarNode:
    style: str | None = '"'
    if not _FRAGILE.search(text):
        if plain.fullmatch(text) and not re.search("[:：]", text):
            style = None
        elif "\n" in text and text[0].strip() and not text.endswith("\n\n"):
            style = "|"
    return yaml.ScalarNode(_TAG + "str", text, style=style)
