"""The rulebooks, puzzles and lessons on offer: the shipped ones and the club's own.

A `Catalogue` is all of them at one moment. A `LiveCatalogue` hands out the latest.
"""
