"""The shipped rulebooks, and a club's own, as YAML files."""

from trainer.rulebooks.loader import LoadedRulebooks, load, shipped

__all__ = ["LoadedRulebooks", "load", "shipped"]
