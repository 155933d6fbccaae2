"""The kit to print, as a vector PDF. This file stays light: `--help` must not load fpdf2."""

PARTS = (
    "guide",
    "offset",
    "pets",
    "tokens",
    "suspects",
    "statements",
    "campaign",
    "dossiers",
    "answers",
    "staff",
)

# Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
