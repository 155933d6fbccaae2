"""What the commands load: the table's decks, the checked settings, and what `--deck` names."""

from dataclasses import replace
from pathlib import Path

from culprit.decks.built_in import RETAIL, house_deck
from culprit.decks.shelf import Shelf
from culprit.errors import InputError
from culprit.folders import data_folder, settings_folder
from culprit.games.cases.deck import Deck
from culprit.settings import file


def table_shelf() -> Shelf:
    return Shelf(data_folder() / "decks")


def load_settings() -> file.Loaded:
    """As the table would have them if it started now."""
    if file.is_lost(settings_folder()):
        from culprit.store.settings_rescue import spare_content

        if content := spare_content(data_folder(), settings_folder()):
            told = f"{file.NAME} is empty. Start the table, which takes it from its last backup."
            return replace(file.parse(content), problems=(told,))
    return file.load(settings_folder())


def load_checked() -> file.Loaded:
    loaded = load_settings()
    try:
        table_shelf().load(loaded.settings.cases.deck)
    except InputError as error:
        return replace(loaded, problems=(*loaded.problems, f"cases.deck: {error}"))
    return loaded


def deck_in(path: Path | None) -> Deck:
    if path is None:
        return house_deck()
    from culprit.decks.files import read_deck  # with the grammar, which a table starts without

    shelf = table_shelf()
    if str(path) == RETAIL and (path.is_dir() or not path.exists()):
        return shelf.load(shelf.retail_key())
    keys = shelf.keys()
    if str(path) in keys and not path.exists():
        raise InputError(
            f"--deck takes a file, and {path} is a deck's key. "
            f"Write the file with `culprit deck export {path} {path}.toml`."
        )
    return read_deck(path)
