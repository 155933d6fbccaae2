"""The colours and fonts of the screen and of the printed kit."""

from msgspec import Struct

Rgb = tuple[int, int, int]


def _rgb(code: int) -> Rgb:
    return (code >> 16, code >> 8 & 0xFF, code & 0xFF)


INK = _rgb(0x2B2233)
FADED = _rgb(0x62566B)
WHITE = _rgb(0xFFFFFF)
PAPER = _rgb(0xFFF8E7)
MANILA = _rgb(0xF2D9A0)
GOLD = _rgb(0xFFC93C)
RIGHT = _rgb(0x1B7343)
WRONG = _rgb(0xB92D35)
RIGHT_TINT = _rgb(0xD5F2DC)
WRONG_TINT = _rgb(0xFFDCD6)
MUTED = _rgb(0xDDD5CB)
FOCUS = _rgb(0xFF2E9A)

# The living room of Who Did It?
WALL = _rgb(0xBFE8E4)
WALL_STRIPE = _rgb(0xB1E0DC)
FLOOR = _rgb(0xF3C88B)
FLOOR_LINE = _rgb(0xE5B574)

# The detective's desk of A Carnivore Did It!
DESK = _rgb(0x4A2F27)
DESK_GRAIN = _rgb(0x41281F)
BLOTTER = _rgb(0x1F4A45)
CHART_LINE = _rgb(0xB8A888)
STRING = _rgb(0xE0484F)

# Menus
NIGHT = _rgb(0x2E2A54)
NIGHT_SPOT = _rgb(0x37335F)


class Colour(Struct, frozen=True):
    """A set of pet cards. The shape says the same to those who cannot tell the colours apart."""

    name: str
    shape: str
    fill: Rgb
    tint: Rgb
    text: Rgb


COLOURS = {
    1: Colour("Red", "heart", _rgb(0xCF3339), _rgb(0xFFD9D6), WHITE),
    2: Colour("Blue", "square", _rgb(0x2468C8), _rgb(0xD6E7FF), WHITE),
    3: Colour("Green", "triangle", _rgb(0x1E7F45), _rgb(0xD3F2D9), WHITE),
    4: Colour("Yellow", "circle", _rgb(0xFFD43B), _rgb(0xFFF4C2), INK),
    5: Colour("Purple", "diamond", _rgb(0x8347C2), _rgb(0xEBDBFF), WHITE),
    6: Colour("Orange", "moon", _rgb(0xFF9130), _rgb(0xFFE3C7), INK),
}

# Each font is a package and the file inside it.
FONTS = {
    "title": ("font_fredoka_one", "files/FredokaOne-Regular.ttf"),
    "text": ("fontpkg_atkinson_hyperlegible", "files/AtkinsonHyperlegible-Regular.ttf"),
    "bold": ("fontpkg_atkinson_hyperlegible", "files/AtkinsonHyperlegible-Bold.ttf"),
    # For the rest of the Latin alphabets, Greek and Cyrillic.
    "wide-text": ("fontpkg_fira_sans", "files/FiraSans-Regular.ttf"),
    "wide-bold": ("fontpkg_fira_sans", "files/FiraSans-SemiBold.ttf"),
}
