"""Find the files in folders of puzzles, lessons or rulebooks."""

from collections.abc import Iterable
from pathlib import Path

# Notepad saves "kings.yaml" as "kings.yaml.txt".
_ENDINGS = (".yaml", ".yml", ".json", ".yaml.txt", ".yml.txt")


def yaml_files(paths: Iterable[Path]) -> list[Path]:
    """Each path that is not a folder, and the files in the folders, without editors' leftovers."""
    files: list[Path] = []
    for path in paths:
        if not path.is_dir():
            files.append(path)
            continue
        files += sorted(
            file
            for file in path.rglob("*")
            if file.name.lower().endswith(_ENDINGS)
            and not any(part.startswith((".", "~")) for part in file.relative_to(path).parts)
            and file.is_file()
        )
    return list(dict.fromkeys(files))
