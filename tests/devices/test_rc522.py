import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from culprit.devices.events import CardArrived, Fault, PadClear, Polling
from culprit.devices.iso14443 import look
from culprit.devices.rc522 import GAINS, Rc522
from culprit.devices.registers import SpiRegisters
from culprit.sim.chip import Chip
from culprit.text.catalogue import english
from tests.devices.helpers import CAT, CLASSIC, DOG, FISH, LONGEST, Simulated
from tests.support.device_trials import empty_poll_transfers, lossy_taps
from tests.support.sweeps import few_or_all


@pytest.fixture
def rig():
    rig = Simulated()
    rig.wait(1)
    return rig


def finish(chip, steps):
    try:
        while True:
            chip.now = max(chip.now, next(steps))
    except StopIteration as end:
        return end.value


def set_up(chip, gain_db=38):
    driver = Rc522(SpiRegisters(chip), lambda: chip.now, gain_db)
    finish(chip, driver._set_up())
    return driver


@pytest.mark.parametrize("uid", [CLASSIC, "88123456", CAT, "04A3C688E26180", LONGEST, "00" * 7])
def test_a_tap_gives_the_whole_uid_once(rig, uid):
    rig.tap(uid)
    assert rig.told() == [uid, "PadClear"]
    assert rig.devices.good_reads > 0


def test_stickers_that_share_their_first_bytes_are_different_cards(rig):
    rig.tap(CAT)
    rig.tap(FISH)
    assert rig.told() == [CAT, "PadClear", FISH, "PadClear"]


@pytest.mark.parametrize(
    ("polling", "within"),
    [(Polling.FAST, 0.0091), (Polling.SLOW, 0.0211), (Polling.DROWSY, 0.0751)],
)
def test_stamps_are_never_early_and_at_most_a_poll_late(rig, polling, within):
    rig.devices.poll_reader(polling)
    for _ in range(50):
        rig.wait(0.1003)
        came = rig.clock()
        rig.tap(CAT)
        arrival, clear = rig.events[-2:]
        assert (type(arrival), type(clear)) == (CardArrived, PadClear)
        assert 0 < arrival.at - came < within
        assert 0 <= clear.at - (came + 0.15) < 0.033


def test_a_tap_at_the_very_start_is_read():
    rig = Simulated()
    rig.tap(CAT)
    assert rig.told() == [CAT, "PadClear"]


@pytest.mark.parametrize("polling", [Polling.FAST, Polling.SLOW])
def test_a_lift_of_100_ms_is_noticed_and_one_of_30_is_not(rig, polling):
    rig.devices.poll_reader(polling)
    for n in range(40):
        rig.tap(CAT, 0.15 + n * 0.001, then=0.03)
        rig.tap(CAT, 0.15, then=0.1)
    assert rig.told() == [CAT, "PadClear"] + ["CardReturned", "PadClear"] * 39


@pytest.mark.parametrize("polling", [Polling.FAST, Polling.SLOW])
@pytest.mark.parametrize("lose_one_in", [0, 17])
def test_a_card_that_hovers_at_the_edge_of_range_is_one_visit(rig, polling, lose_one_in):
    rng, until = random.Random(5), rig.clock() + 30
    rig.devices.poll_reader(polling)
    rig.chip.add_noise(lose_one_in=lose_one_in)
    while rig.clock() < until:
        rig.tap(CAT, rng.uniform(0.1, 0.5), then=rng.uniform(0.03, 0.3))
    rig.wait(0.5)
    rig.tap(CAT)
    assert [told for told in rig.told() if told == CAT] == [CAT, CAT]


@pytest.mark.parametrize("overlap", [-0.05, -0.01, 0, 0.01, 0.05])
def test_a_card_placed_as_another_is_lifted_arrives(rig, overlap):
    for n in range(32):
        start = rig.clock() + n * 0.001
        for uid, at in [(CAT, start), (DOG, start + 0.15 - overlap)]:
            rig.clock.call_at(at, lambda uid=uid: rig.place(uid))
            rig.clock.call_at(at + 0.15, lambda uid=uid: rig.lift(uid))
        rig.wait(0.64)
        assert [told for told in rig.told() if not told.startswith("Pad")] == [CAT, DOG]


@pytest.mark.parametrize("other", [DOG, FISH, CLASSIC, LONGEST, "04A3C6010203040506FF"])
@pytest.mark.parametrize("stays", [0, 1])
def test_of_two_cards_at_once_neither_arrives_until_it_is_alone(rig, other, stays):
    pair = [CAT, other]
    for uid in pair:
        rig.place(uid)
    rig.wait(1)
    assert rig.events[0].uids == tuple(sorted(pair))
    assert rig.told() == ["PadCrowded"]
    rig.lift(pair[1 - stays])
    rig.wait(1)
    assert rig.told() == [pair[stays]]


def test_a_pile_too_detuned_to_give_a_uid_is_still_a_crowd(rig, monkeypatch):
    carry = rig.chip.field.carry
    # No SELECT gets through whole.
    monkeypatch.setattr(rig.chip.field, "carry", lambda frame, *rest: carry(frame[:8], *rest))
    rig.place(CAT)
    rig.place(DOG)
    rig.wait(0.15)
    assert rig.events[0].uids == ()
    rig.wait(5)
    assert rig.told() == ["PadCrowded"]


def test_a_resting_card_does_not_arrive_again_when_a_second_leaves(rig):
    rig.place(CAT)
    rig.wait(1)
    rig.tap(DOG)
    rig.lift(CAT)
    rig.wait(1)
    assert rig.told() == [CAT, "PadCrowded", "PadClear"]


@pytest.mark.parametrize("counting", ["reply", "level", "fifo"])
@settings(max_examples=60)
@given(flips=st.sets(st.frozensets(st.integers(0, 55), max_size=2), min_size=2, max_size=5))
def test_two_true_uids_come_out_of_any_pile_however_the_chip_counts(counting, flips):
    uids = {f"{int(CAT, 16) ^ sum(1 << bit for bit in bits):014X}" for bits in flips}
    chip = Chip(counting=counting)
    for uid in sorted(uids):
        chip.place(uid, 0)
    sighting = finish(chip, look(set_up(chip)))
    assert len(sighting.uids) == 2
    assert set(sighting.uids) <= uids


@pytest.mark.parametrize("minutes", few_or_all(1, 60))
def test_a_card_that_rests_among_lost_and_garbled_replies_arrives_once(minutes):
    rig = Simulated(skip=False)
    rig.chip.add_noise(lose_one_in=34, garble_one_in=34)
    rig.tap(CAT, 60 * minutes)
    assert rig.devices.good_reads > 100_000 * minutes / 60
    rig.tap(CAT)
    assert rig.told() == [CAT, "PadClear"] * 2


@pytest.mark.parametrize("noise", [{"lose_one_in": 17}, {"garble_one_in": 17}])
@pytest.mark.sweep
def test_a_noisy_pair_stays_a_pair(noise):
    rig = Simulated(skip=False)
    rig.chip.add_noise(**noise)
    rig.place(CAT)
    rig.place(DOG)
    rig.wait(30)
    assert rig.told() == ["PadCrowded"]


@pytest.mark.parametrize("polling", [Polling.FAST, Polling.SLOW])
def test_taps_with_lost_replies_are_neither_missed_nor_doubled(polling):
    assert lossy_taps(300, polling=polling) == {1: 300}


def test_heavy_noise_never_makes_up_a_uid(rig):
    rig.chip.add_noise(garble_one_in=3)
    for _ in range(100):
        rig.tap(CAT, 0.3)
    assert {event.uid for event in rig.events if isinstance(event, CardArrived)} == {CAT}


UPSETS = {
    "brown-out": lambda chip: chip.brown_out(),
    "antenna off": lambda chip: chip.upset(0x14, 0x80),
    "modulation": lambda chip: chip.upset(0x15, 0x00),
    "speed": lambda chip: chip.upset(0x13, 0x10),
    "timer": lambda chip: chip.upset(0x2A, 0x00),
    "one short reply": lambda chip: chip.cut_short(),
    "short replies until a reset": lambda chip: chip.cut_short(10**9),
}


@pytest.mark.parametrize("upset", UPSETS.values(), ids=UPSETS)
def test_an_upset_chip_reads_again_within_2_s_and_troubles_nobody(rig, upset):
    for n in range(8):
        rig.wait(3 + n * 0.0021)
        upset(rig.chip)
        rig.tap(CAT, 2)
        assert rig.told() == [CAT, "PadClear"]


@pytest.mark.parametrize("times", few_or_all(3, 16))
@pytest.mark.parametrize("upset", UPSETS.values(), ids=UPSETS)
def test_a_card_that_rests_through_an_upset_does_not_arrive_again(rig, upset, times):
    rig.place(CAT)
    for n in range(times):
        rig.wait(3 + n * 0.0021)
        upset(rig.chip)
    rig.wait(3)
    assert rig.told() == [CAT]


@pytest.mark.parametrize(
    ("level", "named"), [(0, "stuck at 0"), (1, "stuck at 1"), ("loose", "loose")]
)
@pytest.mark.parametrize("after", [0, 1])
def test_a_wiring_fault_is_named_once_and_so_is_its_mending(level, named, after):
    rig = Simulated()
    rig.clock.call_at(after, lambda: rig.chip.stick_miso(level))
    rig.wait(after + 2)
    [fault] = rig.events
    assert named in english(fault.problem)
    assert "MISO" in english(fault.remedy)
    assert fault.worked == bool(after)
    rig.press(1)
    rig.wait(600)
    rig.chip.stick_miso(None)
    rig.tap(CAT, 1)
    assert rig.told() == ["Fault", "Edge", "Recovered", CAT, "PadClear"]


def test_a_fault_frees_the_pad(rig):
    rig.place(CAT)
    rig.wait(1)
    rig.chip.stick_miso(0)
    rig.wait(2)
    assert rig.told() == [CAT, "PadClear", "Fault"]


def test_a_supply_that_keeps_sagging_is_named(rig):
    for _ in range(10):
        rig.chip.brown_out()
        rig.wait(0.1)
    rig.wait(3)
    assert "3.3 V" in english(
        next(event for event in rig.events if isinstance(event, Fault)).remedy
    )
    assert rig.told()[-1] == "Recovered"


@pytest.mark.parametrize("version", [0x91, 0x88, 0x12, 0xB2])
def test_clones_are_welcome(version):
    chip = Chip(version=version)
    chip.place(CAT, 0)
    assert finish(chip, look(set_up(chip))).uids == (CAT,)


def test_the_gain_is_set_as_the_datasheet_codes_it():
    codes = {}
    for gain in GAINS:
        chip = Chip()
        set_up(chip, gain)
        codes[gain] = chip.xfer2([0x80 | 0x26 << 1, 0])[1] >> 4
    assert codes == {18: 0b000, 23: 0b001, 33: 0b100, 38: 0b101, 43: 0b110, 48: 0b111}


def test_an_empty_poll_takes_few_transfers():
    chip = Chip()
    assert empty_poll_transfers(chip, SpiRegisters(chip)) <= 12


def test_it_polls_faster_while_a_card_is_expected():
    transfers = {}
    for polling in Polling:
        rig = Simulated(skip=False)
        rig.devices.poll_reader(polling)
        rig.wait(2)
        transfers[polling] = rig.chip.transfers
    assert transfers[Polling.FAST] > 3 * transfers[Polling.SLOW] > 9 * transfers[Polling.DROWSY]


@pytest.mark.parametrize("seed", range(6))
def test_skipping_polls_changes_no_event(seed):
    rigs = [Simulated(start=seed * 1.5e6, skip=skip) for skip in (True, False)]
    for rig in rigs:
        rng = random.Random(seed)
        for _ in range(150):
            rig.wait(rng.choice([0.004, 0.05, 0.4]) * rng.random())
            move = rng.choice([rig.place, rig.lift, rig.lift, None])
            if move:
                move(rng.choice([CAT, CLASSIC]))
            else:
                rig.devices.poll_reader(rng.choice(list(Polling)))
    skipping, polling = rigs
    assert len(polling.events) > 10
    assert skipping.events == polling.events
    assert skipping.chip.transfers < polling.chip.transfers


@pytest.mark.parametrize("state", ["empty", "resting", "crowded", "broken"])
def test_a_still_rig_leaves_the_clock_with_nothing_to_do(rig, state):
    for uid in {"resting": [CAT], "crowded": [CAT, DOG]}.get(state, []):
        rig.place(uid)
    if state == "broken":
        rig.chip.stick_miso(1)
    rig.wait(5)
    assert rig.clock.next_due is None


def test_a_rig_without_a_reader_reads_nothing():
    rig = Simulated(reader=False)
    rig.tap(CAT)
    assert (rig.devices.has_reader, rig.events, rig.clock.next_due) == (False, [], None)
