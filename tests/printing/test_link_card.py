import pytest
import segno

from tests.printing.support import Printed
from trainer.printing import link_card

CODE = "WWWW-WWWW-MMMM"


@pytest.mark.parametrize("name", ["<b>Łucja & co</b>", "W" * 40])
@pytest.mark.parametrize("address", ["https://example.org", f"https://{'w' * 63}.example.org/a"])
def test_one_page_has_the_name_address_and_code_and_the_links_qr_code(name, address):
    link = f"{address}/?me={CODE}"
    printed = Printed(link_card(name, CODE, link, address))
    (page,) = printed.pages
    for words in (name, address):
        assert words.replace(" ", "") in printed.text.replace(" ", "")
    assert CODE in printed.text

    wanted = [list(row) for row in segno.make_qr(link, error="m").matrix_iter()]
    picture = page.images[0].image.convert("L")
    side = picture.width // len(wanted)
    spots = range(side // 2, picture.width, side)
    assert [[int(picture.getpixel((x, y)) < 128) for x in spots] for y in spots] == wanted
