import pytest

from culprit.decks.built_in import house_deck
from culprit.games.pets.cards import PETS
from culprit.theme import COLOURS
from tests.printing.reading import (
    card_places,
    circles,
    cut_out,
    lines,
    printed,
    run,
    size_of,
    words,
)
from tests.support.sweeps import sweep

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.fixture(scope="module", params=sweep(SIZES, quick=["a4"]))
def statements(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("statements")
    pages = list(printed(folder, "--only", "statements", "--paper", request.param).pages)
    assert size_of(pages[0]) == pytest.approx(SIZES[request.param], abs=0.01)
    return pages


def test_each_statement_has_its_own_number_behind_it(statements):
    cards = {int(back[0].text): " ".join(words(front)[:-1]) for front, back in cut_out(statements)}
    assert cards == {number: card.text for number, card in house_deck().statements.items()}


def test_the_marks_cut_cards_of_63_by_88_and_lie_on_the_sheet(statements):
    places = card_places(statements[0])
    assert len(places) == 9
    for left, top, right, bottom in places:
        assert (right - left, bottom - top) == pytest.approx((63, 88), abs=0.02)
    width, height = size_of(statements[0])
    assert all(0 < x < width and 0 < y < height for x, y, *_ in lines(statements[0]))


def test_the_sticker_ring_is_behind_the_middle_of_each_card(statements):
    front, back = statements[:2]
    width = size_of(back)[0]
    rings = [(width - x, y) for x, y, diameter in circles(back) if 25 < diameter < 28]
    middles = [((a + c) / 2, (b + d) / 2) for a, b, c, d in card_places(front)]
    assert rings == [pytest.approx(middle, abs=0.02) for middle in middles]


@pytest.mark.sweep
def test_there_are_six_pets_in_six_colours_and_no_back_gives_one_away(tmp_path):
    pages = list(printed(tmp_path, "--only", "pets").pages)
    faces = sorted(" ".join(words(front)).lower() for front, _ in cut_out(pages))
    assert faces == sorted(
        f"{p} {colour.name.lower()}" for colour in COLOURS.values() for p in PETS
    )
    assert len({page.get_contents().get_data() for page in pages[1::2]}) == 1


def test_a_suspect_shows_its_facts_on_both_sides(tmp_path):
    cards = cut_out(list(printed(tmp_path, "--only", "suspects").pages))
    for (front, back), suspect in zip(cards, house_deck().suspects, strict=True):
        facts = [str(suspect.number), suspect.name, suspect.diet.title(), f"{suspect.height_cm} cm"]
        assert words(front)[-4:] == facts
        assert words(back)[-5:] == [*facts, "CLEARED"]


def test_the_line_over_a_head_reads_true_on_the_height_chart(tmp_path):
    page = printed(tmp_path, "--card", "Panther").pages[0]
    *chart, head = [y for x1, y, x2, _ in lines(page) if x2 - x1 > 40]
    ((front, _),) = cut_out([page, page])
    marks = [int(text) for text in words(front)[: len(chart)]]
    share = (head - chart[0]) / (chart[-1] - chart[0])
    assert marks[0] + share * (marks[-1] - marks[0]) == pytest.approx(178, abs=0.1)


@pytest.mark.parametrize("paper", SIZES)
def test_thirteen_tokens_line_up_with_their_backs(tmp_path, paper):
    front, back = printed(tmp_path, "--only", "tokens", "--paper", paper).pages
    fronts, backs = ([c[:2] for c in circles(p) if abs(c[2] - 28) < 0.1] for p in (front, back))
    assert len(fronts) == 13
    turned = [(SIZES[paper][0] - x, y) for x, y in backs]
    assert turned == [pytest.approx(centre, abs=0.02) for centre in fronts]


def test_replacement_cards_share_a_sheet_however_they_are_spelt(tmp_path):
    names = ["Blue  CAT", "4-fish", "shark", "suspect 7", "031", "statement 2"]
    pdf = printed(tmp_path, *(word for name in names for word in ("--card", name)))
    cat, fish, shark, bear, first, second = cut_out(list(pdf.pages))
    assert (words(cat[0]), words(fish[0])) == (["Cat", "BLUE"], ["Fish", "YELLOW"])
    assert "Shark" in words(shark[0]) and "Bear" in words(bear[0])
    assert (first[1][0].text, second[1][0].text) == ("31", "2")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("51", "no statement with that number"),
        ("9" * 5000, "no statement with that number"),
        ("cat", '"Blue cat"'),
        ("pink cat", "Red, Blue"),
        ("suspect 8", "no such card"),
        ("", "no such card"),
    ],
    ids=lambda value: value[:10],
)
def test_an_unknown_card_is_refused(tmp_path, name, cause):
    result = run(tmp_path / "kit.pdf", "--card", name)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not (tmp_path / "kit.pdf").exists()
