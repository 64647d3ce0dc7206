"""Files in and out, and the folders that are read beside the shipped ones."""

from trainer import paths
from trainer.catalogue.imports import club_folders
from trainer.content.authoring.schemas import SCHEMAS, schema_text
from trainer.files.archives import zipped
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.files import export_form, import_form
from trainer.ui.runtime.downloads import download_button
from trainer.ui.widgets import text


def section(key: DeskPass) -> None:
    import_form.show(key)
    export_form.show(key)
    _folders()


def _folders() -> None:
    text.heading("The club’s folders", 2)
    text.paragraph(
        "You can also keep files on the computer that runs Canasta Trainer. Make these folders, "
        "and whatever you save in them appears at once. Its name must end in .yaml."
    )
    folders = club_folders(paths.data_folder())
    text.bullets(f"{kind.capitalize()}s: {folder}" for kind, folder in folders.items())
    text.paragraph("A programmer’s editor can check files as you type, given these.", small=True)
    download_button(
        "JSON Schemas",
        lambda: zipped({f"{name}.schema.json": schema_text(name) for name in SCHEMAS}),
        "canasta-schemas.zip",
        "application/zip",
    )
