import random
import subprocess
import sys

import pytest

from culprit.settings import file
from culprit.text.decoding import decode

TYPED = (
    "1,volé",
    "1,I didn’t do it\n2,I did it—honest\n3 – “Lion” lies…",
    "1;Der Bär lügt\n2;Ich heiße Jörg",
    "1,Fue el Tiburón",
    "pets 1 2\n0 name 1 Niccolò\n0 name 2 Zoé Müller",
    "pets 1 2\n0 name 1 Iñigo",
    'name = "Boîte à énigmes"',
)
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252", "mac-roman"])
def test_a_file_reads_as_it_was_typed(encoding):
    assert tuple(decode(text.encode(encoding)) for text in TYPED) == TYPED


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_keeps_every_alphabet(encoding):
    text = "0 name 1 Žofia Ольга 美咲 🦊"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_one_accent_in_a_long_file_is_enough(encoding):
    typed = file.template().replace("’", "'").replace('name = ""', 'name = "Café"')
    assert file.parse(typed.encode(encoding)).settings.table.name == "Café"


def test_any_bytes_give_text():
    chance = random.Random(1)
    for mark in (b"", b"\xff\xfe", b"\xef\xbb\xbf", b"\0", b"# coding: big5\n"):
        assert all(decode(mark + chance.randbytes(size)) for size in (3, 40, 3001))


def test_the_tables_own_files_are_read_without_the_library():
    code = (
        "import sys; from culprit.settings import file; file.parse(file.template().encode());"
        "sys.exit('charset_normalizer' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
