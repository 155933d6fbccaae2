"""Render what is spoken in A Carnivore Did It! into assets/speech with Piper.

In an environment that has Culprit, piper-tts, soundfile and huggingface_hub:

    python -m scripts.make_speech [--prune]

It makes one take of each line that has no clip, and deletes the clips of lines that are gone.
With --prune it only deletes, and needs no Piper. A line with no clip gets the live voice.
"""

import sys
from pathlib import Path
from typing import Any

from culprit.folders import asset
from culprit.speech.clips import clip_name
from scripts.make_voice import MODEL, RATE, speak
from scripts.spoken_lines import as_spoken, narrated, statements

NARRATOR = MODEL
SUSPECT = "en/en_US/john/medium/en_US-john-medium.onnx"


def lines() -> dict[str, str]:
    """Each line, and the voice that says it."""
    return dict.fromkeys(statements("en"), SUSPECT) | dict.fromkeys(narrated("en"), NARRATOR)


def clip_of(line: str) -> Path:
    return asset(f"{clip_name(line)}.ogg")


def _load(model: str) -> Any:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    files = (hf_hub_download("rhasspy/piper-voices", name) for name in (model, f"{model}.json"))
    return PiperVoice.load(*files)


def _as_spoken(line: str) -> str:
    return as_spoken(line.replace(" cm", " centimeters").replace(" (or both)", ", or both"))


def main() -> None:
    wanted, folder = lines(), asset("speech")
    folder.mkdir(exist_ok=True)
    for stale in set(folder.iterdir()) - set(map(clip_of, wanted)):
        stale.unlink()
    if "--prune" in sys.argv:
        return
    import soundfile

    voices = {model: _load(model) for model in (NARRATOR, SUSPECT)}
    for line, model in wanted.items():
        if not (clip := clip_of(line)).exists():
            samples = speak(voices[model], _as_spoken(line))
            soundfile.write(clip, samples, RATE, compression_level=0.9)
            print(f"{len(samples) / RATE:5.2f} s  {line}", flush=True)


if __name__ == "__main__":
    main()
