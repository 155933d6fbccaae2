"""Make a voice for a table from any Piper voice. The owner's page takes the file.

In an environment that has Culprit, piper-tts and soundfile:

    python -m scripts.pack_voice de de_DE-thorsten-medium.onnx voice-de.zip

The voice's `.onnx.json` lies beside it. Each line gets one take, so listen to the six calls.
"""

import io
import zipfile
from collections.abc import Callable
from pathlib import Path

import click

from culprit.speech.clips import LANGUAGE_ENTRY, clip_name, named_lines
from culprit.text.languages import language_codes
from scripts.make_voice import speak
from scripts.spoken_lines import as_spoken, narrated, statements


def pack(language: str, out: Path, record: Callable[[str], bytes]) -> int:
    """Gives the number of clips."""
    lines = {f"voice/{name}": line for name, line in named_lines(language).items()}
    lines |= {
        clip_name(line, language): line for line in (*statements(language), *narrated(language))
    }
    with zipfile.ZipFile(out, "w") as voice:
        voice.writestr(LANGUAGE_ENTRY, language)
        for name, line in lines.items():
            voice.writestr(f"{name}.ogg", record(as_spoken(line)))
    return len(lines)


@click.command(help=__doc__)
@click.argument("language", type=click.Choice(language_codes()))
@click.argument("model", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
def main(language: str, model: Path, out: Path) -> None:
    import soundfile
    from piper import PiperVoice

    voice = PiperVoice.load(model)
    if (speaks := voice.config.espeak_voice.partition("-")[0]) != language:
        raise click.UsageError(f"{model} speaks {speaks}, not {language}.")

    def record(line: str) -> bytes:
        clip, rate = io.BytesIO(), voice.config.sample_rate
        soundfile.write(clip, speak(voice, line), rate, format="OGG", compression_level=0.7)
        return clip.getvalue()

    click.echo(f"Wrote {pack(language, out, record)} clips to {out}.")


if __name__ == "__main__":
    main()
