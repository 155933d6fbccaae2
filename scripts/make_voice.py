"""Render the table's spoken lines into assets/voice with Piper.

Piper is no dependency of Culprit. In an environment that has Culprit:

    pip install piper-tts soundfile scipy torch transformers
    python -m scripts.make_voice [NAME...]

Piper says a line differently each time, and often slurs the first word. So each line gets
several takes, and a small speech recogniser keeps the clearest. Then run `scripts.check_voice`,
which listens with another one.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from culprit.speech.clips import named_lines
from scripts.spoken_lines import as_spoken

FOLDER = Path(__file__).parent.parent / "assets" / "voice"
MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
LISTENER = "facebook/wav2vec2-base-960h"
RATE = 22_050
LISTENING_RATE = 16_000
SEED = 1
CALL_TAKES, CRIME_TAKES = 24, 4
LOUDNESS_DB = -15.0  # of the loudest tenth of a second; a little above the other sounds
CEILING = 0.85
AUDIBLE = 0.01  # of a sentence's peak; low enough to keep the f of fish and the h of hamster
PAUSE_SECONDS = 0.18

LINES = {name: as_spoken(line) for name, line in named_lines("en").items()}


def load_voice() -> Any:
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    model = hf_hub_download("rhasspy/piper-voices", MODEL)
    settings = hf_hub_download("rhasspy/piper-voices", f"{MODEL}.json")
    onnxruntime.set_seed(SEED)
    return PiperVoice.load(model, settings)


def load_listener() -> Callable[[str, Any], float]:
    """A function that tells how unlike a line a take sounds."""
    import numpy as np
    import torch
    from scipy.signal import resample_poly
    from transformers import Wav2Vec2ForCTC, Wav2Vec2Processor

    processor = Wav2Vec2Processor.from_pretrained(LISTENER)
    model = Wav2Vec2ForCTC.from_pretrained(LISTENER)

    def doubt(line: str, samples: Any) -> float:
        heard = np.pad(resample_poly(samples, LISTENING_RATE, RATE), LISTENING_RATE // 4)
        sound = processor(heard, sampling_rate=LISTENING_RATE, return_tensors="pt").input_values
        letters = "".join(letter for letter in line.upper() if letter.isalpha() or letter == " ")
        # The model ends every word with a bar, the last one too.
        labels = processor.tokenizer(f"{letters}|", return_tensors="pt").input_ids
        with torch.no_grad():
            return float(model(sound, labels=labels).loss)

    return doubt


def speak(voice: Any, line: str) -> Any:
    """One take. Each sentence is trimmed and levelled, so all calls start alike."""
    import numpy as np
    from piper import SynthesisConfig

    manner = SynthesisConfig(noise_scale=0.6, noise_w_scale=0.5)
    rate = voice.config.sample_rate
    window, fade = rate // 10, rate // 500
    parts = []
    for sentence in voice.synthesize(line, manner):
        samples = sentence.audio_float_array
        heard = np.flatnonzero(np.abs(samples) > AUDIBLE * np.abs(samples).max())
        samples = samples[max(0, heard[0] - fade) : heard[-1] + window // 2].copy()
        samples[:fade] *= np.linspace(0, 1, fade)
        samples[-fade:] *= np.linspace(1, 0, fade)
        loudest = np.sqrt(np.convolve(samples**2, np.ones(window) / window).max())
        gain = min(10 ** (LOUDNESS_DB / 20) / loudest, CEILING / np.abs(samples).max())
        parts += [samples * gain, np.zeros(round(PAUSE_SECONDS * rate))]
    return np.concatenate(parts[:-1])


def main(*names: str) -> None:
    import soundfile

    FOLDER.mkdir(exist_ok=True)
    doubt = load_listener()
    for name in names or LINES:
        # A fresh voice for each line, so that rewording one leaves the others as they are.
        voice, line = load_voice(), LINES[name]
        takes = CRIME_TAKES if name.startswith("crime-") else CALL_TAKES
        samples = min((speak(voice, line) for _ in range(takes)), key=partial(doubt, line))
        soundfile.write(FOLDER / f"{name}.ogg", samples, RATE, compression_level=0.4)
        print(f"{name}: {len(samples) / RATE:.2f} s, doubt {doubt(line, samples):.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
