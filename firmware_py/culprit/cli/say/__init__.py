"""`culprit say`: speak a text as the table would."""

from pathlib import Path

import click

from culprit.cli.say import playback
from culprit.errors import InputError
from culprit.folders import data_folder, settings_folder
from culprit.settings.file import load
from culprit.speech import radio
from culprit.speech.clips import clip_name, read_clip
from culprit.speech.engine import EngineError
from culprit.speech.lines import LONGEST_LINE
from culprit.text.languages import language_codes


@click.command("say")
@click.argument("text")
@click.option(
    "--language",
    type=click.Choice(language_codes(), case_sensitive=False),
    help="The text's language.  [default: the table's]",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.wav",
    help="Write 16-bit WAV, and play nothing.",
)
def command(text: str, language: str | None, out: Path | None) -> None:
    """Speak TEXT as the table would. It plays a recording if there is one, else the live voice."""
    if len(text) > LONGEST_LINE:
        raise InputError(f"TEXT has {len(text)} characters, and a line has at most {LONGEST_LINE}.")
    settings = load(settings_folder()).settings
    samples = _samples(text.strip(), language or settings.table.language)
    if out:
        out.write_bytes(radio.as_wav(samples))
    else:
        playback.play(samples, settings.sound)


def _samples(words: str, language: str) -> bytes:
    clip = read_clip(data_folder(), language, clip_name(words, language))
    if clip and (recorded := playback.decode(clip)):
        return recorded
    try:
        samples = b"".join(radio.render(words, language))
    except EngineError as error:
        raise InputError(f"The speech engine failed: {error}") from None
    if not samples:
        raise InputError(
            "TEXT has nothing that the voice can say. It reads Latin letters and digits."
        )
    return samples
