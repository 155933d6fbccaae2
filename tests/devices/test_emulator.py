"""The emulator against the datasheet's figures, and under a driver that is not ours."""

import pytest

from culprit.devices.iso14443 import with_crc
from culprit.sim.chip import Chip
from tests.devices.helpers import CAT, CLASSIC, DOG, FISH
from tests.support.device_trials import package_on, package_poll


@pytest.fixture
def chip():
    return Chip()


@pytest.fixture
def package(chip):
    with package_on(chip) as package:
        yield package


@pytest.fixture
def reader(package):
    return package.MFRC522()


def lay(chip, *uids):
    for uid in uids:
        chip.place(uid, chip.now)
    chip.now += 0.005


def transceive(reader, frame):
    reader.Write_MFRC522(reader.BitFramingReg, 0)
    status, data, _bits = reader.MFRC522_ToCard(reader.PCD_TRANSCEIVE, list(bytes.fromhex(frame)))
    return bytes(data).hex(" ").upper() if status == reader.MI_OK else None


def test_the_package_reads_and_selects_a_4_byte_tag(chip, reader):
    lay(chip, CLASSIC)
    uid = package_poll(reader)
    assert uid == [0xDE, 0xAD, 0xBE, 0xEF, 0x22]
    assert reader.MFRC522_SelectTag(uid) == 0x08


@pytest.mark.parametrize("uid", [CAT, FISH])
def test_the_package_cuts_a_7_byte_uid_so_two_stickers_look_alike(chip, reader, uid):
    lay(chip, uid)
    assert package_poll(reader) == [0x88, 0x04, 0xA3, 0xC6, 0xE9]


def test_the_package_finds_a_resting_card_on_every_second_poll(chip, reader):
    lay(chip, CAT)
    assert [bool(package_poll(reader)) for _ in range(6)] == [True, False] * 3


def test_the_package_spends_2013_transfers_on_an_empty_poll(chip, reader):
    before = chip.transfers
    assert package_poll(reader) is None
    assert chip.transfers - before == 2013


def test_the_package_reads_nothing_from_two_tags(chip, reader):
    lay(chip, CAT, DOG)
    assert package_poll(reader) is None
    assert reader.Read_MFRC522(reader.ErrorReg) & 0x08
    # 88 04 A3 and 88 04 51 first differ in the second bit of their third byte.
    assert reader.Read_MFRC522(reader.CollReg) & 0x3F == 18


def test_the_packages_simple_read_fails_to_authenticate_a_sticker(chip, package, caplog):
    reader = package.SimpleMFRC522()
    lay(chip, CAT)
    reader.read_no_block()
    assert "AUTH ERROR" in caplog.text


def test_the_known_frames_select_and_halt_a_sticker_which_then_answers_only_wupa(chip, reader):
    lay(chip, CAT)
    assert reader.MFRC522_Request(reader.PICC_REQIDL) == (reader.MI_OK, 16)
    assert transceive(reader, "93 70 88 04 A3 C6 E9 03 7F") == "04 DA 17"
    assert transceive(reader, "95 20") == "CA E2 61 80 C9"
    assert transceive(reader, "95 70 CA E2 61 80 C9 E2 83") == "00 FE 51"
    assert transceive(reader, "50 00 57 CD") is None
    assert [package_poll(reader), package_poll(reader)] == [None, None]
    assert reader.MFRC522_Request(reader.PICC_REQALL)[0] == reader.MI_OK


def test_a_select_with_a_bad_crc_gets_no_answer(chip, reader):
    lay(chip, CAT)
    reader.MFRC522_Request(reader.PICC_REQIDL)
    assert transceive(reader, "93 70 88 04 A3 C6 E9 03 7E") is None


@pytest.mark.parametrize(("data", "crc"), [("5000", "57cd"), ("93708804a3c6e9", "037f")])
def test_both_crcs_give_the_known_values(reader, data, crc):
    assert bytes(reader.CalulateCRC(bytes.fromhex(data))).hex() == crc
    assert with_crc(bytes.fromhex(data)).hex() == data + crc


def test_a_tag_needs_the_field_and_5_ms_in_it(chip, reader):
    chip.now += 1
    chip.place(CAT, chip.now - 0.004)
    assert package_poll(reader) is None
    reader.AntennaOff()
    assert package_poll(reader) is None
    reader.AntennaOn()
    chip.now += 0.005
    assert package_poll(reader)


def test_a_burst_read_answers_one_byte_late(chip):
    assert chip.xfer2([0x80 | 0x37 << 1, 0x80 | 0x14 << 1, 0x80 | 0x11 << 1, 0])[1:] == [
        0x92,
        0x80,
        0x3F,
    ]
    assert chip.now == pytest.approx(20e-6 + 4 * 8e-6)


def test_the_fifo_holds_64_bytes(chip, reader):
    chip.xfer2([reader.FIFODataReg << 1, *range(65)])
    assert reader.Read_MFRC522(reader.FIFOLevelReg) == 64
    assert reader.Read_MFRC522(reader.ErrorReg) == 0x10
    assert [reader.Read_MFRC522(reader.FIFODataReg) for _ in range(2)] == [0, 1]
    reader.Write_MFRC522(reader.FIFOLevelReg, 0x80)
    assert reader.Read_MFRC522(reader.FIFOLevelReg) == reader.Read_MFRC522(reader.ErrorReg) == 0


def test_bit_7_says_whether_marked_irqs_are_set_or_cleared(reader):
    reader.Write_MFRC522(reader.CommIrqReg, 0xE1)
    reader.Write_MFRC522(reader.CommIrqReg, 0x20)
    assert reader.Read_MFRC522(reader.CommIrqReg) & 0x61 == 0x41


@pytest.mark.parametrize(
    ("tags", "irq", "seconds"),
    [((CAT,), 0x20, 0.00037), ((), 0x01, 0.00008 + (2 * 0xD3E + 1) * 31 / 13.56e6)],
)
def test_a_request_ends_after_its_air_time_or_the_timers(chip, reader, tags, irq, seconds):
    lay(chip, *tags)
    for register, value in [(0x04, 0x7F), (0x09, 0x26), (0x01, 0x0C), (0x0D, 0x87)]:
        reader.Write_MFRC522(register, value)
    start = chip.now
    while not reader.Read_MFRC522(reader.CommIrqReg) & irq and chip.now < start + 1:
        pass
    assert chip.now - start == pytest.approx(seconds, abs=45e-6)
    assert reader.Read_MFRC522(reader.CommandReg) == 0x0C  # Transceive never ends by itself


def test_a_brown_out_turns_the_antenna_off_and_leaves_the_version(chip, reader):
    lay(chip, CAT)
    chip.brown_out()
    assert package_poll(reader) is None
    assert reader.Read_MFRC522(reader.VersionReg) == 0x92
    assert reader.Read_MFRC522(reader.TxControlReg) == 0x80
