"""The words on a card table."""


def label_texts(display, seats=(), opponents=()):
    """Every label of the board that has one of the game's words, or stands in for one."""
    data = display.data(seats, opponents)
    sides = data["opponents"]
    melds = [*data["ours"], *(meld for side in sides for meld in side["melds"])]
    books = [meld["canasta"] for meld in melds if "canasta" in meld]
    texts = [
        *data["words"].values(),
        *(side[label] for side in sides for label in ("title", "needed")),
        *(
            text
            for book in books
            for text in (book["words"], book["detail"], book["kind"], *book["brief"])
        ),
        *(text for seat in data["seats"] for text in (seat["footWords"], *seat["did"])),
    ]
    return [text for text in dict.fromkeys(texts) if text]
