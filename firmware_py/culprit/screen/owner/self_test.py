"""The self-test: buzzers, lamps, reader, touch, sound, storage and power."""

from functools import partial

from culprit import theme
from culprit.api.cards import Identify
from culprit.api.upkeep import DeviceReadings, ShowDevices, ShowHealth
from culprit.devices.events import CardArrived, Lamp, Press
from culprit.doctor.finding import Finding
from culprit.games.cards import card_label
from culprit.games.seats import SEATS
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.widgets import Button, button, main_button, shape_of
from culprit.screen.menus.dialogs import Question, nothing
from culprit.screen.owner.cards.reader import find_reader_button
from culprit.screen.owner.settings import Setting
from culprit.screen.scene import Scene, Ui
from culprit.settings.keys import KEYS
from culprit.text.message import Text, say, sentences

_REFRESH_SECONDS = 0.5
# The setting that mends a part which is wired the other way round.
_INVERTS = {"buzzers": "hardware.buzzers_normally_closed", "lamps": "hardware.lamps_active_low"}
_ICONS = {True: "tick", False: "warning", None: "question"}
_FILLS = {True: theme.RIGHT_TINT, False: theme.WRONG_TINT, None: theme.PAPER}


class SelfTest(Scene):
    wants_cards = True

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.pressed: set[int] = set()
        self.last_card: Text = ""
        self.devices: DeviceReadings = ui.ask(ShowDevices())
        self.reads_before = self.devices.good_reads
        self.system: list[Finding] = ui.ask(ShowHealth())

    def draw(self, c: Canvas) -> None:
        c.beat(c.now - self.opened, _REFRESH_SECONDS)
        self.devices = self.ui.ask(ShowDevices())
        seats, body = self.bar(c, say("selftest-title")).top(72 if c.wide else 150)
        lit = self.lamps()
        for cell, seat in zip(seats.grid(6, 6 if c.wide else 3), SEATS, strict=True):
            c.panel(cell, theme.GOLD if seat in lit else theme.PAPER)
            shape, state = cell.inset(10).columns(2, 4)
            c.art(shape_of(seat), shape)
            ok = False if seat in self.devices.stuck else seat in self.pressed or None
            c.art(_ICONS[ok], state.inset(4))
        findings = self._findings()
        for cell, it in zip(body.grid(len(findings), 2 if c.wide else 1, 5), findings, strict=True):
            name = say(f"selftest-part-{it.name}")
            button(
                c,
                cell,
                Button(
                    name, partial(self._show, name, it), _ICONS[it.ok], it.detail, _FILLS[it.ok]
                ),
                21,
            )

    def lamps(self) -> dict[int, Lamp]:
        """A held buzzer's lamp is lit. With none held, the light goes round."""
        step = int((self.ui.now - self.opened) / _REFRESH_SECONDS)
        held = set(self.devices.held) - set(self.devices.stuck)
        return dict.fromkeys(held or [SEATS[step % len(SEATS)]], Lamp.ON)

    def on_press(self, press: Press) -> bool:
        self.pressed.add(press.seat)
        self.devices = self.ui.ask(ShowDevices())
        self.ui.speaker.play(f"seat-{press.seat}")
        return False

    def on_card(self, card: CardArrived) -> bool:
        known = self.ui.ask(Identify(card.uid))
        self.last_card = card_label(known) if known else card.uid
        self.ui.speaker.play("accept")
        return True

    def _findings(self) -> list[Finding]:
        works = self.ui.speaker.works
        found = [
            self._buzzers(),
            Finding("lamps", None, say("selftest-lamps"), say("selftest-lamps-remedy")),
            self._reader(),
            Finding("touch", self.ui.focus.touches > 0 or None, say("selftest-touch")),
            Finding(
                "sound",
                works,
                say("selftest-sound") if works else say("selftest-silent"),
                say("selftest-sound-remedy"),
            ),
        ]
        faults = {fault.name: fault for fault in self.devices.faults}
        return [*(faults.get(it.name, it) for it in found), *self.system]

    def _buzzers(self) -> Finding:
        if stuck := self.devices.stuck:
            detail = say("selftest-stuck", seats=", ".join(map(str, stuck)))
            remedy = (
                say("selftest-all-stuck-remedy") if len(stuck) > 1 else say("selftest-stuck-remedy")
            )
            return Finding("buzzers", False, detail, remedy)
        detail = say("selftest-pressed", count=len(self.pressed))
        remedy = say("selftest-buzzers-remedy")
        return Finding("buzzers", len(self.pressed) == len(SEATS) or None, detail, remedy)

    def _reader(self) -> Finding:
        if said := self.devices.unread:
            return Finding(
                "reader", False, say("device-unread", said=said), say("device-unread-remedy")
            )
        reads = self.devices.good_reads - self.reads_before
        detail = say("selftest-reads", count=reads, card=self.last_card or say("selftest-lay"))
        remedy = say("selftest-reader-remedy")
        return Finding(
            "reader",
            bool(reads) or None,
            detail if self.devices.has_reader else say("selftest-no-reader"),
            remedy,
        )

    def _show(self, name: Text, finding: Finding) -> None:
        if finding.name == "touch":
            self.ui.open(TouchTest(self.ui))
        elif finding.name == "sound" and finding.ok:
            self.ui.speaker.play("win")
        else:
            text = sentences(finding.detail, finding.remedy)
            self.ui.open(Question(self.ui, name, text, _ICONS[finding.ok], self._answers(finding)))

    def _answers(self, finding: Finding) -> list[Button]:
        ui, answers = self.ui, [main_button(say("menu-ok"), nothing, "tick")]
        if finding.name == "lamps" or (finding.name == "buzzers" and self.devices.stuck):
            key = _INVERTS[finding.name]
            answers.append(Button(KEYS[key].label, lambda: ui.open(Setting(ui, key)), "gear"))
        if finding.name == "reader" and not finding.ok:
            answers.append(find_reader_button(ui))
        return answers


class TouchTest(Scene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.hit: set[int] = set()

    def draw(self, c: Canvas) -> None:
        body = self.bar(c, say("selftest-corners"))
        top, bottom = body.top(72)[0], body.bottom(72)[0]
        corners = (top.left(72), top.right(72), bottom.right(72), bottom.left(72))
        for index, (corner, _rest) in enumerate(corners):
            c.control(Control(f"corner {index}", corner, partial(self.hit.add, index)))
            c.art("tick" if index in self.hit else "shape-circle", corner)
        text = say("selftest-corners-remedy")
        c.text(
            say("selftest-touch-works") if len(self.hit) == 4 else text,
            body.inset(40, 90),
            26,
            theme.PAPER,
        )
