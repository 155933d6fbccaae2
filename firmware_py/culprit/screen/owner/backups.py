"""Backups: to a stick, and back from one by parts, with what will change shown first."""

from collections.abc import Callable, Sequence
from functools import partial

from culprit import theme
from culprit.api.backups import (
    BackUp,
    CopyToStick,
    FetchBackup,
    PreviewRestore,
    Restore,
    ShowSticks,
    StickFile,
    Sticks,
)
from culprit.api.machine import HasService
from culprit.backup_parts import BACKUP_PARTS
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import (
    Button,
    button,
    button_row,
    main_button,
    moment_text,
    shortened,
)
from culprit.screen.menus.dialogs import Menu, NotedMenu, Question, Working, nothing
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Text, say, sentences

_ICONS = {
    "cards": "card-tap",
    "decks": "box",
    "scores": "trophy",
    "hardware": "buzzer",
    "rules": "crime-own",
}
_RESTORE = say("restore-title")

OnRestored = Callable[[Sequence[str]], object]


def last_copy(sticks: Sticks) -> Text:
    if sticks.last_copy is None:
        return say("stick-never")
    return say("stick-last", when=moment_text(sticks.last_copy))


def open_backups(ui: Ui) -> None:
    def note() -> Text:
        if not ui.ask(HasService()):
            return say("stick-automatic")
        sticks: Sticks = ui.ask(ShowSticks())
        kept = say("stick-in")
        how = say("stick-plug")
        return sentences(last_copy(sticks), sticks.trouble or (kept if sticks.is_in else how))

    def items() -> list[Button]:
        here = Button(say("owner-back-up"), partial(ui.send, BackUp(), then=backed_up), "save")
        if not ui.ask(HasService()):
            return [here]
        return [
            Button(say("stick-copy"), copy, "stick"),
            Button(say("stick-restore"), partial(_choose_backup, ui, lambda _: None), "undo"),
            here,
        ]

    def backed_up(path: str) -> None:
        ui.open(Question(ui, say("owner-backed-up"), say("owner-backed-up-to", path=path), "save"))

    def copy() -> None:
        text = say("stick-copied")
        done = Question(ui, say("owner-backed-up"), text, "tick")
        waiting = Working(ui, say("stick-copy"), say("stick-copying"), "stick")
        waiting.send(CopyToStick(), then=lambda _: ui.open(done))

    ui.open(NotedMenu(ui, say("stick-title"), note, items))


def offer_stick(ui: Ui, then: OnRestored) -> bool:
    """False if there is nothing to offer."""
    if not ui.ask(ShowSticks()).backups:
        return False
    answers = [
        Button(say("menu-not-now"), nothing, "cross"),
        main_button(_RESTORE, partial(_choose_backup, ui, then), "undo"),
    ]
    text = say("restore-offer")
    ui.open(Question(ui, say("restore-found"), text, "stick", answers))
    return True


def _choose_backup(ui: Ui, then: OnRestored) -> None:
    def fetch(file: StickFile) -> None:
        def restored(parts: Sequence[str]) -> None:
            ui.close(backups)
            then(parts)

        waiting = Working(ui, _RESTORE, say("restore-reading"), "stick")
        waiting.send(FetchBackup(file), then=lambda it: ui.open(Parts(ui, it, restored)))

    def item(file: StickFile) -> Button:
        choose, name = partial(fetch, file), f"{file.stick} {file.name}"
        if file.made is None:
            return Button(shortened(file.name), choose, "save", name=name)
        return Button(moment_text(file.made), choose, "stick", file.table, name=name)

    sticks: Sticks = ui.ask(ShowSticks())
    backups = Menu(ui, say("restore-which"), lambda: list(map(item, sticks.backups)))
    why = say("restore-none") if sticks.is_in else say("stick-none")
    ui.open(backups if sticks.backups else Question(ui, _RESTORE, why, "stick"))


class Parts(Scene):
    """A fresh table starts with all of them. Another keeps its wiring unless told otherwise."""

    def __init__(self, ui: Ui, upload: str, then: OnRestored) -> None:
        super().__init__(ui)
        self.upload, self.then = upload, then
        self.chosen = set(BACKUP_PARTS) - (set() if ui.view.first_start else {"hardware"})

    def draw(self, c: Canvas) -> None:
        row, body = self.bar(c, c.spoken(say("restore-parts"))).bottom(68)
        if self.chosen:
            button_row(c, row, [main_button(say("menu-next"), self._preview, "next")])
        cells = body.grid(len(BACKUP_PARTS), 2 if c.wide else 1, tallest=130)
        for cell, part in zip(cells, BACKUP_PARTS, strict=True):
            is_chosen = part in self.chosen
            toggle = partial(self.chosen.symmetric_difference_update, {part})
            detail = say(f"restore-takes-{part}") if is_chosen else say("restore-left")
            fill = theme.RIGHT_TINT if is_chosen else theme.MUTED
            label = say(f"restore-part-{part}")
            button(
                c,
                cell,
                Button(
                    label, toggle, _ICONS[part] if is_chosen else "cross", detail, fill, name=part
                ),
            )

    def _preview(self) -> None:
        ui, chosen = self.ui, [part for part in BACKUP_PARTS if part in self.chosen]
        # All of it, on a fresh table, also brings the little things that are in no part.
        parts = None if ui.view.first_start and len(chosen) == len(BACKUP_PARTS) else chosen

        def show(changes: list[Text]) -> None:
            same = say("restore-same")
            ui.open(
                Changes(ui, changes, restore) if changes else Question(ui, _RESTORE, same, "tick")
            )

        def restore() -> None:
            waiting = Working(ui, _RESTORE, say("restore-working"), "undo")
            waiting.send(Restore(self.upload, parts), then=restored)

        def restored(_: object) -> None:
            ui.close(self)
            self.then(chosen)
            ui.open(Question(ui, _RESTORE, say("restore-done"), "tick"))

        Working(ui, _RESTORE, say("restore-reading"), "magnifier").send(
            PreviewRestore(self.upload, parts), then=show
        )


class Changes(Scene):
    def __init__(self, ui: Ui, changes: Sequence[Text], restore: Callable[[], None]) -> None:
        super().__init__(ui)
        self.changes, self.restore = changes, restore

    def draw(self, c: Canvas) -> None:
        row, sheet = self.bar(c, c.spoken(say("restore-changes"))).bottom(68)
        c.panel(sheet, theme.PAPER, radius=22)
        room = sheet.inset(18, 10)
        # The list of settings may be many times as long as the rest.
        shares = [len(c.word(change)) + 80 for change in self.changes]
        height = min(room.h / sum(shares), 0.7)
        room = room.middle(room.w, height * sum(shares))
        for share, change in zip(shares, self.changes, strict=True):
            line, room = room.top(height * share, 0)
            mark, line = line.left(24, 10)
            c.art("shape-circle", mark)
            c.text(change, line, 24, face="text", align=0, least=11)
        answers = [
            Button(say("menu-no"), self.back, "cross"),
            Button(_RESTORE, self.restore, "tick"),
        ]
        button_row(c, row, answers)
