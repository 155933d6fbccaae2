"""A QR code, as large as the screen allows."""

from culprit import theme
from culprit.api.machine import ShowWifi
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, slab
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Text, say

CODE_SIZE = 136


class ScanCode(Scene):
    def draw_code(self, c: Canvas, title: Text, url: str, text: Text) -> None:
        sheet = self.bar(c, title)
        c.panel(sheet, theme.WHITE, radius=22)
        code, words = sheet.inset(14).lead(0.55, 12)
        c.qr_code(url, code)
        c.text(c.spoken(text), words, 28)


class PlayersCode(ScanCode):
    """On the table's own network, a code for the Wi-Fi comes first."""

    is_waiting_room = True

    def draw(self, c: Canvas) -> None:
        link, wifi = self.ui.view.phones.player_link, self.ui.ask(ShowWifi())
        if wifi.mode != "own":
            self.draw_code(c, say("phone-scan"), link, say("phone-scan-how"))
            return
        from segno.helpers import make_wifi_data

        first = say("wifi-scan-first", name=wifi.name, password=wifi.password)
        then = say("wifi-scan-then")
        codes = (
            (make_wifi_data(wifi.name, wifi.password, "WPA"), first),
            (link, then if link else say("wifi-no-page")),
        )
        sheets = self.bar(c, c.spoken(say("phone-scan"))).grid(2, 2 if c.wide else 1)
        for sheet, (code, text) in zip(sheets, codes, strict=True):
            c.panel(sheet, theme.WHITE, radius=22)
            words, room = sheet.inset(12).bottom(84, 0)
            c.text(text, words, 22)
            if code:
                c.qr_code(code, room)
            else:
                c.art("phone-away", room.middle(160, 160))


def beside_phones_code(ui: Ui, c: Canvas, row: Box) -> Box:
    """Put the code at the start of a join screen's row, and return the room left."""
    if not (link := ui.view.phones.player_link):
        return row
    code, row = row.left(CODE_SIZE)
    code = code.shaped(1)
    c.control(Control("phone", code, lambda: ui.open(PlayersCode(ui)), focus_last=True))
    if ui.ask(ShowWifi()).mode == "own":  # the Wi-Fi's code has to come first
        c.art("wifi", slab(c, code, theme.PAPER).inset(12))
    else:
        c.qr_code(link, code)
    return row


def phone_button(ui: Ui, label: Text = "") -> list[Button]:
    """For a scene's bar or a menu, while phones can come in."""
    return (
        [Button(label, lambda: ui.open(PlayersCode(ui)), "phone")]
        if ui.view.phones.player_link
        else []
    )
