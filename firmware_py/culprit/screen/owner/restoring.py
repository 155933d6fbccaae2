"""Restoring from a stick by parts, with what will change shown first."""

from collections.abc import Callable, Sequence
from functools import partial

from culprit import theme
from culprit.api.backups import (
    FetchBackup,
    PreviewRestore,
    Restoration,
    Restore,
    ShowSticks,
    StickFile,
    Sticks,
)
from culprit.backup_parts import BACKUP_PARTS, Preview
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import (
    Button,
    button,
    button_row,
    main_button,
    moment_text,
    shortened,
)
from culprit.screen.menus.dialogs import Menu, Question, Working, nothing
from culprit.screen.owner.pin import ask_for_cafes_pin
from culprit.screen.scene import Scene, Ui
from culprit.settings.keys import KEYS
from culprit.text.message import Message, Text, say

_ICONS = {
    "cards": "card-tap",
    "decks": "box",
    "scores": "trophy",
    "hardware": "buzzer",
    "rules": "crime-own",
}
_RESTORE = say("restore-title")
_LINES = 5
_FOR_BUILDERS = [
    it.label
    for key, it in KEYS.items()
    if key.startswith(("hardware.", "sound.output", "cafe.broker")) and not it.choices
]

OnRestored = Callable[[Sequence[str]], object]


def offer_stick(ui: Ui, then: OnRestored) -> bool:
    """False if there is nothing to offer. The table's own stick holds nothing new."""
    sticks = ui.ask(ShowSticks())
    if sticks.own_is_in or not sticks.backups:
        return False
    answers = [
        Button(say("menu-not-now"), nothing, "cross"),
        main_button(_RESTORE, partial(choose_backup, ui, then), "undo"),
    ]
    text = say("restore-offer")
    ui.open(Question(ui, say("restore-found"), text, "stick", answers))
    return True


def choose_backup(ui: Ui, then: OnRestored) -> None:
    def fetch(file: StickFile) -> None:
        def restored(parts: Sequence[str]) -> None:
            ui.close(backups)
            then(parts)

        waiting = Working(ui, _RESTORE, say("restore-reading"), "stick")
        waiting.send(FetchBackup(file), then=lambda it: ui.open(Parts(ui, it, restored)))

    def item(file: StickFile) -> Button:
        choose, name = partial(fetch, file), f"{file.stick} {file.name}"
        holds = say("restore-holds", games=file.games, stickers=file.stickers, decks=file.decks)
        if file.made is None:
            return Button(shortened(file.name), choose, "", holds, name=name)
        detail = say("restore-of-table", table=shortened(file.table), holds=holds)
        # The order tells, not the date: a table with no clock may date all its copies alike.
        is_newest = file is next(it for it in sticks.backups if it.table == file.table)
        when = moment_text(file.made)
        label = say("restore-newest", when=when) if is_newest else when
        fill = theme.GOLD if is_newest else theme.PAPER
        return Button(label, choose, "", detail if file.table else holds, fill, name=name)

    sticks: Sticks = ui.ask(ShowSticks())
    backups = Menu(ui, say("restore-which"), lambda: list(map(item, sticks.backups)))
    why = say("restore-none") if sticks.is_in else say("stick-none")
    ui.open(backups if sticks.backups else Question(ui, _RESTORE, why, "stick"))


def _in_owners_words(change: Text) -> Text:
    """Pins, ports and files mean nothing at the table. A phone and the command line show them."""
    if isinstance(change, Message) and change.args.get("setting") in _FOR_BUILDERS:
        return say("restore-secret", setting=change.args["setting"])
    return change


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

    def _preview(self, replace: bool = False) -> None:
        ui, chosen = self.ui, [part for part in BACKUP_PARTS if part in self.chosen]
        # All of it, on a fresh table, also brings the little things that are in no part.
        parts = None if ui.view.first_start and len(chosen) == len(BACKUP_PARTS) else chosen

        def ask(preview: Preview) -> None:
            if preview.needs_pin and not ui.view.first_start:  # which goes on to the PIN
                ask_for_cafes_pin(ui, say("pin-cafe-first"), self._preview)
                return
            if not preview.differing:
                show(preview.changes)
                return
            answers = [
                Button(say("restore-keep-own"), partial(show, preview.changes), "cross"),
                Button(say("restore-take-backups"), partial(self._preview, True), "undo"),
            ]
            ui.open(Listing(ui, say("restore-differing"), preview.differing, answers))

        def show(changes: Sequence[Text]) -> None:
            answers = [Button(say("menu-no"), nothing, "cross"), Button(_RESTORE, restore, "tick")]
            if changes:
                lines = list(map(_in_owners_words, changes))
                ui.open(Listing(ui, say("restore-changes"), lines, answers))
            else:
                ui.open(Question(ui, _RESTORE, say("restore-same"), "tick"))

        def restore() -> None:
            waiting = Working(ui, _RESTORE, say("restore-working"), "undo")
            waiting.send(Restore(self.upload, parts, replace), then=restored)

        def restored(done: Restoration) -> None:
            ui.close(self)
            self.then(chosen)
            if done.warning:
                ui.open(Question(ui, _RESTORE, done.warning, "warning"))
            ui.open(Question(ui, _RESTORE, say("restore-done"), "tick"))

        Working(ui, _RESTORE, say("restore-reading"), "magnifier").send(
            PreviewRestore(self.upload, parts, replace), then=ask
        )


class Listing(Question):
    """A question about a list, which may take several pages."""

    def __init__(
        self, ui: Ui, title: Text, lines: Sequence[Text], answers: Sequence[Button]
    ) -> None:
        super().__init__(ui, title, "", "", answers)
        self.lines, self.page = lines, 0

    def draw(self, c: Canvas) -> None:
        pages, title = -(-len(self.lines) // _LINES), self.title
        self.page %= pages
        if pages > 1:
            title = say("menu-paged", title=title, page=self.page + 1, pages=pages)
        turn = [Button("", self._turn_page, "next")] if pages > 1 else []
        row, sheet = self.bar(c, c.spoken(title), turn).bottom(68)
        c.panel(sheet, theme.PAPER, radius=22)
        lines = self.lines[self.page * _LINES :][:_LINES]
        for line, text in zip(sheet.inset(18, 10).rows(len(lines), 0, 100), lines, strict=True):
            mark, words = line.left(16, 10)
            c.art("shape-circle", mark)
            c.text(text, words, 22, face="text", align=0, least=11)
        self.draw_answers(c, row)

    def _turn_page(self) -> None:
        self.page += 1
