"""The `format` key of puzzle, lesson and rulebook files."""

from typing import Annotated

from pydantic import AfterValidator

from trainer.formats.fields import Number

FORMAT = 1


def _known(version: int) -> int:
    if version != FORMAT:
        newer = " A newer release may read this file." if version > FORMAT else ""
        raise ValueError(f"This release reads format {FORMAT}, not {version}.{newer}")
    return version


Format = Annotated[Number, AfterValidator(_known)]
