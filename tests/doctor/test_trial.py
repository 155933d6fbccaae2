"""The doctor's trial of the parts, on the real drivers over simulated pins and a simulated chip."""

import re

import pytest

from culprit.doctor.trial import Trial
from culprit.settings.model import Hardware
from culprit.sim.clock import VirtualClock
from culprit.sim.rig import Rig

CARD, OTHER = "04A3C6CAE26180", "04112233445566"
SEATS = range(1, 7)


class Owner:
    """Stands at the table and does as asked, through whatever faults the wiring has."""

    def __init__(self, **parts):
        self.clock = VirtualClock()
        self.leads = {seat: [seat] for seat in SEATS}
        self.hold = 0.1
        self.dead_lamps = set()
        self.cards = [CARD]
        self.on_card = lambda: None
        self.lines = []
        self.hardware = Hardware(**parts)
        self.trial = Trial(self.hardware, self._open, self.clock, self.sleep)

    def _open(self, post):
        self.rig = Rig(self.clock, post, reader=self.hardware.reader != "none", skip=False)
        return self.rig.devices

    def sleep(self, seconds):
        self.clock.run_until(self.clock() + seconds)

    def after(self, seconds, action, *arguments):
        self.clock.call_at(self.clock() + seconds, lambda: action(*arguments))

    def say(self, line):
        self.lines.append(line)
        if asked := re.match(r"Hit buzzer (\d)", line):
            for seat in self.leads[int(asked[1])]:
                self.after(1, self.rig.press, seat)
                self.after(1 + self.hold, self.rig.release, seat)
        elif line.startswith("Lay one card"):
            for uid in self.cards:
                self.after(1, self.rig.place, uid)
            self.on_card()

    def ask(self, question):
        lit = {seat for seat in SEATS if self.rig.lamp(seat)} - self.dead_lamps
        return lit == {int(re.search(r"\d", question)[0])}

    def findings(self):
        found = [*self.trial.glance(), *self.trial.guide(self.say, self.ask)]
        assert all(finding.remedy for finding in found if finding.ok is False)
        return found

    def faults(self):
        return {finding.name: finding.detail for finding in self.findings() if finding.ok is False}


def test_a_sound_table_passes_part_by_part():
    owner = Owner(buzzers=True, lamps=True, reader="rc522")
    assert [finding.name for finding in owner.findings() if finding.ok] == [
        *("buzzers", "lamps", "reader"),
        *(f"{part} {seat}" for part in ("buzzer", "lamp") for seat in SEATS),
        "cards",
    ]
    assert not any(owner.rig.lamp(seat) for seat in SEATS)


def test_parts_that_are_switched_off_are_not_asked_for():
    owner = Owner(lamps=True)
    assert {finding.name.split()[0] for finding in owner.findings()} == {"lamps", "lamp"}
    assert owner.lines == []


def test_a_stuck_buzzer_is_named_and_the_others_are_still_tried():
    owner = Owner(buzzers=True)
    owner.rig.press(4)
    assert owner.faults() == {"buzzer 4": "Stuck down."}
    assert len(owner.lines) == 5


def test_a_press_during_the_glance_is_not_stuck():
    owner = Owner(buzzers=True)
    owner.after(2.5, owner.rig.press, 1)
    assert [finding.ok for finding in owner.trial.glance()] == [True]


def test_a_buzzer_that_sticks_once_hit_is_named():
    owner = Owner(buzzers=True)
    owner.hold = 1000
    assert owner.faults() == {f"buzzer {seat}": "Stuck down." for seat in SEATS}


@pytest.mark.parametrize(
    ("leads", "faults"),
    [
        ({2: []}, {"buzzer 2": "No press came."}),
        (
            {2: [5], 5: [2]},
            {"buzzer 2": "The press came as buzzer 5.", "buzzer 5": "The press came as buzzer 2."},
        ),
        ({3: [3, 4]}, {"buzzer 3": "The press came as buzzer 3 and 4."}),
    ],
)
def test_broken_crossed_and_touching_leads_are_told_apart(leads, faults):
    owner = Owner(buzzers=True)
    owner.leads |= leads
    assert owner.faults() == faults


def test_a_spike_is_no_press():
    owner = Owner(buzzers=True)
    owner.hold = 50e-6
    assert set(owner.faults().values()) == {"No press came."}


def test_a_dark_lamp_is_named_with_its_pin():
    owner = Owner(lamps=True)
    owner.dead_lamps = {3}
    [fault] = [finding for finding in owner.findings() if not finding.ok]
    assert fault.name == "lamp 3"
    assert f"GPIO{Hardware().lamp_pins[2]}" in fault.remedy


def test_lamps_that_nobody_saw_do_not_pass():
    owner = Owner(lamps=True)
    owner.ask = lambda question: None
    assert [finding.ok for finding in owner.findings()] == [True, None]


def test_the_count_of_good_reads_climbs_as_the_card_rests():
    owner = Owner(reader="rc522")
    assert owner.faults() == {}
    counts = [
        int(re.fullmatch(rf"Card {CARD}, good reads: (\d+)\.", x)[1]) for x in owner.lines[1:]
    ]
    assert counts == sorted(set(counts))
    assert len(counts) > 10


@pytest.mark.parametrize("level", [0, 1, "loose"])
def test_bad_wiring_is_named_and_no_card_is_asked_for(level):
    owner = Owner(reader="rc522")
    owner.rig.chip.stick_miso(level)
    assert list(owner.faults()) == ["reader"]
    assert owner.lines == []


def test_a_lead_that_fails_for_a_moment_is_not_forgiven():
    owner = Owner(reader="rc522")

    def wiggle():
        owner.after(2, owner.rig.chip.stick_miso, 0)
        owner.after(3.5, owner.rig.chip.stick_miso, None)

    owner.on_card = wiggle
    assert list(owner.faults()) == ["reader"]


@pytest.mark.parametrize(
    ("cards", "detail"),
    [([], "No card was read."), ([CARD, OTHER], "Several cards answer at once.")],
)
def test_no_card_and_too_many_are_told_apart(cards, detail):
    owner = Owner(reader="rc522")
    owner.cards = cards
    assert owner.faults() == {"cards": detail}


def test_a_card_at_the_edge_of_the_field_is_a_fault():
    owner = Owner(reader="rc522")

    def drop_out():
        owner.after(2, owner.rig.lift, CARD)
        owner.after(2.5, owner.rig.place, CARD)

    owner.on_card = drop_out
    assert owner.faults()["cards"].endswith("It came and went.")
