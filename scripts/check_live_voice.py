"""Measure by speech recognition how well the live voice is understood.

In an environment that has Culprit:

    pip install faster-whisper transformers torch jiwer num2words
    ct2-transformers-converter --model openai/whisper-small --output_dir whisper-small \\
        --quantization int8 --copy_files tokenizer.json
    python -m scripts.check_live_voice whisper-small [LANGUAGE...]

Whisper gets no prompt, decodes greedily, and hears as many lines at once as fit in its window.
Each call is also cut off after its first word. The exit status is 1 if a limit is passed.
"""

import math
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from culprit.decks.built_in import house_deck
from culprit.folders import asset
from culprit.games.pets.cards import PETS, pet_name
from culprit.speech import radio
from culprit.speech.clips import named_lines
from culprit.speech.engine import RATE
from culprit.text.catalogue import catalogue
from culprit.text.languages import language_codes
from culprit.text.message import say
from scripts.spoken_lines import narrated

SEED = 1
WINDOW_SECONDS = 28
GAP = bytes(RATE)  # half a second
MOST_WRONG = {"fr": 0.15}
MOST_WRONG_ELSEWHERE = 0.10
NAMES = ("Anna", "Maria", "David", "Laura")

Line = tuple[str, int | None]  # the words, and the suspect who says them


def sample(language: str) -> list[Line]:
    """100 lines: calls and crimes, rulings and prompts with names, statements, and stories."""
    rng, word, deck = Random(SEED), catalogue(language).word, house_deck()
    pets = asset("text", "en", "pets.ftl").read_text("utf-8")
    keys = re.findall(r"^([\w-]+) = (?:[^{\n]|\{ \$(?:who|pet) \})+[.!?]$", pets, re.MULTILINE)
    rulings = [
        word(say(key, who=rng.choice(NAMES), pet=pet_name(rng.choice(PETS))))
        for key in rng.sample(keys, 30)
    ]
    host = rng.sample(list(named_lines(language).values()), 20) + rulings
    host += rng.sample(narrated(language), 20)
    statements = [word(deck.wording(it)) for it in rng.sample(sorted(deck.statements), 30)]
    voices = len(radio.SUSPECTS)
    return [(it, None) for it in host] + [(it, at % voices + 1) for at, it in enumerate(statements)]


def windows(lines: list[Line], language: str) -> Iterator[tuple[str, bytes]]:
    text, samples = "", b""
    for words, suspect in lines:
        said = b"".join(radio.render(words, language, radio.manner_of(suspect))) + GAP
        if samples and len(samples + said) > 2 * RATE * WINDOW_SECONDS:
            yield text, samples
            text, samples = "", b""
        text, samples = f"{text} {words}", samples + said
    yield text, samples


def first_word(call: str, language: str) -> bytes:
    """The real call, up to its longest pause: the one at the comma."""
    import numpy as np

    samples = np.frombuffer(next(radio.render(call, language)), np.int16)
    block = RATE // 100
    peaks = np.abs(samples[: len(samples) // block * block].reshape(-1, block)).max(axis=1)
    loud = np.flatnonzero(peaks[:-25] > 300)  # the beep is at the end
    word_ends = loud[np.diff(loud).argmax()]
    return bytes(samples[: (word_ends + 8) * block].tobytes())


def plain(text: str, language: str) -> str:
    """Without capitals, accents or punctuation, and with numbers and units written out."""
    from num2words import num2words

    text = re.sub(r"\d+", lambda number: f" {num2words(int(number[0]), lang=language)} ", text)
    text = "".join(it for it in unicodedata.normalize("NFD", text) if not unicodedata.combining(it))
    text = re.sub(r"\b[cz]entimet\w+", "cm", text.casefold())
    return " ".join(re.findall(r"\w+", text))


def as_floats(samples: bytes) -> Any:
    import numpy as np

    return np.frombuffer(GAP + samples, np.int16).astype(np.float32) / 32768


def transcribe(model: Any, language: str, samples: bytes) -> str:
    sound = as_floats(samples)
    greedy = {"beam_size": 1, "temperature": 0, "condition_on_previous_text": False}
    segments, _ = model.transcribe(sound, language=language, without_timestamps=True, **greedy)
    return " ".join(segment.text for segment in segments)


def share_of_wrong_words(hear: Callable[[bytes], str], language: str) -> float:
    import jiwer

    wrong = total = 0
    for text, samples in windows(sample(language), language):
        found = jiwer.process_words(plain(text, language), plain(hear(samples), language))
        said, heard = found.references[0], found.hypotheses[0]
        for it in found.alignments[0]:
            if it.type != "equal":
                meant = " ".join(said[it.ref_start_idx : it.ref_end_idx])
                print(f"  {meant!r} as {' '.join(heard[it.hyp_start_idx : it.hyp_end_idx])!r}")
        wrong += found.substitutions + found.deletions + found.insertions
        total += len(said)
    print(f"{language}: {wrong} of {total} words wrong, {wrong / total:.1%}", flush=True)
    return wrong / total


def likelihoods(model: Any, language: str, samples: bytes, words: list[str]) -> list[float]:
    """For each word, the logarithm of the chance that Whisper writes it for this sound."""
    from faster_whisper.audio import pad_or_trim
    from faster_whisper.tokenizer import Tokenizer

    tokenizer = Tokenizer(model.hf_tokenizer, True, "transcribe", language)
    features = model.feature_extractor(as_floats(samples))
    encoded, start = model.encode(pad_or_trim(features)), tokenizer.sot_sequence
    aligned = (
        model.model.align(encoded, start, [tokenizer.encode(f" {word}")], features.shape[-1])[0]
        for word in words
    )
    return [sum(math.log(chance + 1e-30) for chance in it.text_token_probs) for it in aligned]


def calls_told_apart(model: Any, language: str) -> bool:
    """Like a player, Whisper hears a first word alone, and chooses among the six pets."""
    calls = [named_lines(language)[pet] for pet in PETS]
    names, right = [call.partition(",")[0] for call in calls], 0
    for name, call in zip(names, calls, strict=True):
        word = first_word(call, language)
        scores = dict(zip(names, likelihoods(model, language, word, names), strict=True))
        lead = scores.pop(name) - max(scores.values())
        right += lead > 0
        print(f"  {name} ({len(word) / 2 / RATE:.2f} s): {math.exp(lead):.3g} times the next")
    print(f"{language}: {right} of {len(PETS)} calls told apart by their first word", flush=True)
    return right == len(PETS)


def main(model_folder: str, *languages: str) -> int:
    from faster_whisper import WhisperModel

    model, passed = WhisperModel(model_folder, compute_type="int8"), True
    for language in languages or language_codes():
        hear = partial(transcribe, model, language)
        limit = MOST_WRONG.get(language, MOST_WRONG_ELSEWHERE)
        passed &= calls_told_apart(model, language)
        passed &= share_of_wrong_words(hear, language) < limit
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
