"""The speech engine's own process, so that its crash or hang cannot stop a game.

It reads one request a line, as JSON. It answers with a length, and that many bytes of samples.
"""

import json
import os
import signal
import sys

LENGTH_BYTES = 4
_MOST_SECONDS = 10  # for one sentence


def main() -> None:
    from py_nanotts import NanoTTS

    os.nice(5)  # frames and card reads come first
    for line in sys.stdin:
        signal.alarm(_MOST_SECONDS)  # with no handler, it ends this process even inside C code
        samples = NanoTTS().speak(**json.loads(line))
        signal.alarm(0)
        sys.stdout.buffer.write(len(samples).to_bytes(LENGTH_BYTES) + samples)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
