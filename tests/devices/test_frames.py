import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from culprit.devices.frames import Em4100Parser, Pn532Parser, TextParser, pn532_frame
from tests.devices.helpers import CAT

PN532_REPLY = bytes.fromhex("00 00 FF 0F F1 D5 4B 01 01 00 44 00 07 04 A3 C6 CA E2 61 80 99 00")
FRAMES = [
    (TextParser, b"Card UID: 04 A3 C6 CA E2 61 80\r\n", CAT),
    (Em4100Parser, b"\x023C00CE754CCB\x03", "3C00CE754C"),
    (Em4100Parser, b"\x023C00CE754CCB\r\n\x03", "3C00CE754C"),
    (Pn532Parser, PN532_REPLY, PN532_REPLY[5:-2]),
]
each_protocol = pytest.mark.parametrize(
    ("parser", "frame", "meaning"), FRAMES, ids=["text", "rdm6300", "id12", "pn532"]
)


@pytest.mark.parametrize(
    "line",
    [
        b"04A3C6CAE26180\n",
        b"04a3c6cae26180\r",
        b"  04 A3 C6 CA E2 61 80 \r\n",
        b"04:a3:c6:ca:e2:61:80\n",
        b"\xef\xbb\xbf0x04A3C6CAE26180\n",
        b"Card UID:  4 A3 C6 CA E2 61 80\n",
        b"In hex:  04 A3 C6 CA E2 61 80\r\n",
        b"4 A3 C6 CA E2 61 80\n",
        b'{"uid":"04A3C6CAE26180"}\n',
        b"{'type': 'NTAG', 'card_uid': '04:a3:c6:ca:e2:61:80', 'sak': 0}\n",
        b"UID tag : 04-A3-C6-CA-E2-61-80\n",
        b"  UID Value: 0x04 0xA3 0xC6 0xCA 0xE2 0x61 0x80\n",
        b"Found card with UID: ['0x4', '0xa3', '0xc6', '0xca', '0xe2', '0x61', '0x80']\n",
        b"['0x4', '0xa3', '0xc6', '0xca', '0xe2', '0x61', '0x80']\n",
        b"  - uid\t : 0x04a3c6cae26180\n",
        b"CARD ID: %d\n" % int.from_bytes(bytes.fromhex(CAT), "little"),
        b"Hex: 04 A3 C6 CA E2 61 80, Dec: 4 163 198 202 226 97 128\n",
        b"4,163,198,202,226,97,128\n",
        b"\xff\x00\xfeCard UID: 04 A3 C6 CA E2 61 80\n",
    ],
)
def test_a_uid_reads_as_sketches_print_it(line):
    assert TextParser().feed(line) == [CAT]


@pytest.mark.parametrize(
    ("line", "uid"),
    [
        (b"27,240,118,65", "1BF07641"),
        (b"CARD ID: 1098313755", "1BF07641"),
        (b"Card read UID: 27,24,11,65", "1B180B41"),
        (b"UID: 0x27,0x24,0x11,0x65", "27241165"),
        (b"UID: 27,2A,11,65", "272A1165"),
        (b"UID: 27,300,11,65", None),
    ],
)
def test_numbers_between_commas_are_decimal_unless_they_show_otherwise(line, uid):
    assert TextParser().feed(line + b"\n") == [uid] * bool(uid)


def test_banners_and_dumps_are_no_cards():
    chatter = b"""Firmware Version: 0x92 = v2.0
Scan PICC to see UID, SAK, type, and data blocks...
Card SAK: 00
PICC type: MIFARE Ultralight or Ultralight C
  UID Length: 7 bytes
Page  0  1  2  3
  0   04 A3 C6 E9
 10   00 00 00 00
10 00 00 00 00
  15     63   00 00 00 00  00 00 FF 07  80 69 FF FF  FF FF FF FF  [ 0 0 1 ]
         62   00 00 00 00  00 00 00 00  00 00 00 00  00 00 00 00
Card UID: 04 A3 C6
Card UID: 04 A3 C6 CA E2 61 8G
fluid: 04A3C6CA
{"fluid":"04A3C6CA"}
The NUID tag is:
In dec:  04 16 19 20
0 04 A3 C6 E9
"""
    assert TextParser().feed(chatter + b"x" * 1000 + b"DEADBEEF\n") == []


def test_the_tail_of_a_line_joined_halfway_is_no_card():
    assert TextParser(mid_line=True).feed(b"CA E2 61 80\nDE AD BE EF\n") == ["DEADBEEF"]


def test_the_frames_sent_to_a_pn532_are_the_known_ones():
    assert pn532_frame(b"\xd4\x4a\x01\x00") == bytes.fromhex("00 00 FF 04 FC D4 4A 01 00 E1 00")


@each_protocol
@given(junk=st.binary(max_size=300), data=st.data())
def test_frames_are_found_after_junk_and_a_broken_frame_however_they_are_cut(
    parser, frame, meaning, junk, data
):
    broken = frame[: data.draw(st.integers(0, len(frame) - 3))]
    stream = junk + broken + frame + frame
    cuts = sorted(data.draw(st.lists(st.integers(0, len(stream)), max_size=8)))
    reading = parser()
    pieces = [stream[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    found = [each for piece in pieces for each in reading.feed(piece)]
    assert found[-2:] == [meaning, meaning]


@pytest.mark.parametrize(("parser", "frame", "meaning"), FRAMES[1:])
def test_no_flipped_bit_gives_another_card(parser, frame, meaning):
    for bit in range(8 * len(frame)):
        damaged = (int.from_bytes(frame) ^ 1 << bit).to_bytes(len(frame))
        assert parser().feed(damaged) in ([], [meaning])


@each_protocol
@pytest.mark.parametrize("junk", [b"A", b"\x02", b"UID:", b"\x00\xff\xff\x01\xd5", None])
def test_endless_junk_takes_no_room(parser, frame, meaning, junk):
    rng, reading = random.Random(1), parser()
    for _ in range(50):
        reading.feed(junk * 500 if junk else rng.randbytes(2000))
        assert len(pickle.dumps(reading)) < 500
    assert reading.feed(frame)[-1] == meaning
