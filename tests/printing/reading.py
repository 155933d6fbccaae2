"""Running `culprit print`, and reading its PDF back in millimetres from the top left."""

from itertools import pairwise
from typing import NamedTuple

from click.testing import CliRunner
from pypdf import PdfReader
from pypdf.generic import ContentStream

from culprit.cli import culprit

MM = 25.4 / 72


class Text(NamedTuple):
    text: str
    x: float
    y: float
    size: float


def run(*words):
    return CliRunner().invoke(culprit, ["print", *map(str, words)])


def printed(folder, *words):
    out = folder / "kit.pdf"
    result = run(out, *words)
    assert result.exit_code == 0, result.output
    return PdfReader(out)


def size_of(page):
    return float(page.mediabox.width) * MM, float(page.mediabox.height) * MM


def _operations(page):
    return ContentStream(page.get_contents(), page.pdf).operations


def _shapes(page):
    """What is drawn in the page's own coordinates. The art, which has its own, is left out."""
    depth, steps = 0, []
    for operands, operator in _operations(page):
        depth += (operator == b"q") - (operator == b"Q")
        if depth == 0:
            steps.append((operands, operator))
    return steps


def texts(page):
    """Each piece of text, where its baseline starts."""
    height, places, size = size_of(page)[1], [], 0
    for operands, operator in _operations(page):
        if operator == b"Tf":
            size = float(operands[1])
        elif operator == b"Td":
            places.append((float(operands[0]) * MM, height - float(operands[1]) * MM, size))
    pieces = []
    page.extract_text(visitor_text=lambda text, *_: pieces.append(text.strip()))
    return [Text(text, *at) for text, at in zip(filter(None, pieces), places, strict=True)]


def lines(page):
    """Each stroke between two points, as (x1, y1, x2, y2)."""
    height, steps = size_of(page)[1], _shapes(page)
    return [
        (start[0] * MM, height - start[1] * MM, end[0] * MM, height - end[1] * MM)
        for (start, move), (end, line), (_, stroke) in zip(
            steps, steps[1:], steps[2:], strict=False
        )
        if (move, line, stroke) == (b"m", b"l", b"S")
    ]


def corners(page):
    """Each point at which a path starts or turns, as (x, y)."""
    height = size_of(page)[1]
    ends = [operands[-2:] for operands, operator in _shapes(page) if operator in (b"m", b"l", b"c")]
    return [(x * MM, height - y * MM) for x, y in ends]


def circles(page):
    """Each circle, as (x, y, diameter)."""
    height, steps, found = size_of(page)[1], _shapes(page), []
    for index in range(len(steps) - 4):
        if [operator for _, operator in steps[index : index + 5]] == [b"m", *[b"c"] * 4]:
            (right, y), left = steps[index][0], steps[index + 2][0][4]
            found.append(((left + right) / 2 * MM, height - y * MM, (right - left) * MM))
    return found


def card_places(page):
    """The cards as the marks in the margins cut them: (left, top, right, bottom)."""
    strokes = [line for line in lines(page) if 4 < abs(line[2] - line[0] + line[3] - line[1]) < 5]
    across = sorted({x1 for x1, _, x2, _ in strokes if x1 == x2})
    down = sorted({y1 for _, y1, _, y2 in strokes if y1 == y2})
    return [
        (left, top, right, bottom)
        for top, bottom in pairwise(down)
        for left, right in pairwise(across)
    ]


def cut_out(pages):
    """The texts on the front and on the back of each card, after printing on both sides."""
    cards = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        width, fronts, backs = size_of(front)[0], texts(front), texts(back)
        for left, top, right, bottom in card_places(front):
            face = [t for t in fronts if left < t.x < right and top < t.y < bottom]
            behind = [t for t in backs if left < width - t.x < right and top < t.y < bottom]
            if face or behind:
                cards.append((face, behind))
    return cards


def words(side):
    return [text.text for text in side]
