"""Files in and out, and the folders that are read beside the shipped ones."""

from trainer import paths
from trainer.content.schemas import SCHEMAS, schema_text
from trainer.notation.archives import zipped
from trainer.store.imports import club_folders
from trainer.store.organiser import Pass
from trainer.ui import text
from trainer.ui.downloads import download_button
from trainer.ui.pages.desk.files import exporting, importing
from trainer.ui.shelves import report_broken_files


def section(key: Pass) -> None:
    importing.show(key)
    exporting.show(key)
    _folders()


def _folders() -> None:
    text.heading("The club’s folders", 2)
    text.paragraph(
        "You can also keep files on the computer that runs Canasta Trainer. Make these folders, "
        "and whatever you save in them appears at once. Its name must end in .yaml."
    )
    folders = club_folders(paths.data_folder())
    text.bullets(f"{kind.capitalize()}s: {folder}" for kind, folder in folders.items())
    report_broken_files()
    text.paragraph("A programmer’s editor can check files as you type, given these.", small=True)
    download_button(
        "JSON Schemas",
        lambda: zipped({f"{name}.schema.json": schema_text(name) for name in SCHEMAS}),
        "canasta-schemas.zip",
        "application/zip",
    )
