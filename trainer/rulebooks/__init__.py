"""The shipped rulebooks, and a club's own, as YAML files."""

from trainer.rulebooks.shelf import Shelf, load, shipped

__all__ = ["Shelf", "load", "shipped"]
