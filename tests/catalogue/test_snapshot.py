from trainer.catalogue.snapshot import Catalogue
from trainer.content.loader import StoredText
from trainer.files.folders import stamps
from trainer.rulebooks import shipped

PUZZLE = """id: {id}
title: Three aces
kind: play
goal: open
position:
  hand: {hand}
"""


def catalogue_of(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return Catalogue(stamps([folder]), [], shipped())


def offered_under(catalogue):
    return {name for name, book in shipped().items() if any(catalogue.offered(book.rules()))}


def test_broken_files_are_reported_by_line_and_stop_no_other(tmp_path):
    catalogue = catalogue_of(
        tmp_path,
        a_good=PUZZLE.format(id="good", hand="A A A 9 4"),
        no_card=PUZZLE.format(id="no-card", hand="A A X"),
        no_pack=PUZZLE.format(id="no-pack", hand="Jk Jk Jk Jk Jk A A"),
        no_way=PUZZLE.format(id="no-way", hand="A A 9 4"),
        twin=PUZZLE.format(id="good", hand="A A A 8 4"),
    )
    assert [posed.puzzle.id for posed in catalogue.all_posed()] == ["good"]
    where = {(problem.file, problem.line) for problem in catalogue.problems()}
    lines = {"no_card": 6, "no_pack": 6, "no_way": 4, "twin": 1}
    assert where == {(str(tmp_path / f"{name}.yaml"), line) for name, line in lines.items()}


def test_a_puzzle_is_offered_where_the_answer_and_its_leanings_are_the_same(tmp_path):
    text = PUZZLE.format(id="aces", hand="A A A 9 4")
    needing_fifty = set(shipped()) - {"american", "league"}
    assert offered_under(catalogue_of(tmp_path, aces=text)) == needing_fifty
    two_packs = offered_under(catalogue_of(tmp_path, aces=f"{text}leans_on: packs\n"))
    assert two_packs == {"classic", "laws-1950", "jaques", "club", "parlour"}


def test_a_page_waits_for_no_large_catalogue_to_be_checked_or_counted():
    text = "title: Out\nkind: play\ngoal: go-out\nposition: {hand: Q Q 5 9}\nid: "
    puzzles = [StoredText("club", f"{text}p{n}") for n in range(401)]
    large, rules = Catalogue(puzzles, [], shipped()), shipped()["classic"].rules()
    assert not large.problems_at_hand() and not large.soon_counted(rules)
    assert large.posed("p0") is None
    assert large.soon_counted(rules)
    assert len(large.problems_at_hand()) == 401
