"""A teacher backs up, restores, and undoes it."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.desk import at_desk, behind_the_desk, download
from tests.browser.driver import PHONE, button, tap_twice
from tests.browser.redraws import place_of
from trainer.store import classes
from trainer.store.backups import desk_backups


def test_a_backup_is_downloaded_restored_with_a_double_tap_and_undone(
    visit, start_server, tmp_path
):
    server = start_server()
    store, key = behind_the_desk(server)
    with closing(store):
        classes.create(store, key, "Mondays", "classic", 4)
        page = at_desk(visit, "check-up", on=server, **PHONE)
        sections = [place_of(one) for one in page.locator(".st-key-desk-parts button").all()]
        assert len({box["y"] for box in sections}) == 2
        assert all(min(box["width"], box["height"]) >= 44 for box in sections)
        cut = (
            "els => els.filter(one => one.scrollWidth > one.clientWidth).map(one => one.innerText)"
        )
        assert not page.locator(".st-key-desk-parts button :is(div, p)").evaluate_all(cut)
        name, file = download(page, "Download a backup")
        expect(page.get_by_text("Within the last day.")).to_be_visible()

        classes.create(store, key, "Fridays", "classic", 4)
        button(page, "Backups").tap()
        with (tmp_path / "film").open("wb") as film:
            film.truncate(110 * 10**6)
        page.locator("input[type=file]").set_input_files(film.name)
        why = page.get_by_role("alert").filter(has_text="or smaller")
        # Only what can be seen can be touched.
        why.tap(trial=True)
        assert place_of(why)["width"] > 99
        upload = {"name": name, "mimeType": "application/octet-stream", "buffer": file.read()}
        page.locator("input[type=file]").set_input_files(upload)
        expect(page.get_by_text("You would lose the class “Fridays”.")).to_be_visible()
        tap_twice(button(page, "Yes, restore it"), touch=True)
        expect(page.get_by_text("The backup is restored.")).to_be_visible()
        assert [one.title for one in classes.every(store, key)] == ["Mondays"]
        assert len(desk_backups.status(store, key).undo_copies) == 1

        page.get_by_role("button", name="Undo the last restore").tap()
        button(page, "Yes, undo it").tap()
        expect(page.get_by_text("That restore is undone.")).to_be_visible()
        assert len(classes.every(store, key)) == 2
