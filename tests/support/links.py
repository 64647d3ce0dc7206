"""A link's query, read as a page reads it."""

from urllib.parse import parse_qsl

from trainer.formats.links import read_params


def read_query(query, rulebooks):
    return read_params(dict(parse_qsl(query, keep_blank_values=True)), rulebooks)
