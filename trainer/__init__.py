"""Canasta Trainer."""

from trainer import old_names

old_names.install()
