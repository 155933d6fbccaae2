"""The verdict for those who buzz: everyone's guess and time, or everyone's points."""

from culprit import theme
from culprit.games.cases.labels import portrait_of
from culprit.games.cases.view import RivalsView
from culprit.games.party import seat_name
from culprit.screen.cases.interrogation import CLAIM_ART
from culprit.screen.cases.verdict import Verdict
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import art_row, clock_text
from culprit.screen.players.portrait import portrait, short
from culprit.text.message import say


class Points(Verdict):
    """Each player of an interrogation, with the claims that won their points."""

    def draw_case(self, c: Canvas, body: Box) -> Box:
        hearing, party = self.case.hearing, self.ui.view.party
        assert hearing
        middle, board = body.bottom(104 if c.wide else 176)
        seats = sorted(hearing.points, key=lambda seat: -hearing.points[seat])
        for row, seat in zip(board.rows(len(seats), 4, 96), seats, strict=True):
            won = self.result.solved and seat in hearing.leaders
            c.panel(row, theme.GOLD if won else theme.COLOURS[party.colour(seat)].tint, radius=12)
            face, room = row.inset(8, 4).left(min(row.h - 8, 60 if c.wide else 36))
            portrait(c, face, party, seat)
            total, room = room.right(130 if c.wide else 96, 4)
            c.text(
                say("claim-points", count=hearing.points[seat]), total, 28, face="title", least=9
            )
            name, room = room.left(room.w * 0.3, 4)
            c.text(short(seat_name(party, seat)), name, 28, face="title", align=0, least=9)
            claims = [it for it in hearing.claims if it.seat == seat and it.scores]
            for cell, claim in zip(room.columns(len(claims), 4, room.h * 1.3), claims, strict=True):
                c.art(
                    portrait_of(self.case.suspects[claim.suspect - 1]), cell.left(cell.w * 0.7)[0]
                )
                c.art(CLAIM_ART[claim.kind], cell.right(cell.w * 0.5)[0].bottom(cell.h * 0.6)[0])
        return middle


class Standings(Verdict):
    def draw_case(self, c: Canvas, body: Box) -> Box:
        rivals = self.case.rivals
        assert rivals
        middle, board = body.bottom(104 if c.wide else 176)
        # Those who guessed come first, in the order of their buzzes.
        seats = list(dict.fromkeys([*(it.seat for it in rivals.revealed), *rivals.seats]))
        for row, seat in zip(board.rows(len(seats), 4, 96), seats, strict=True):
            self._row(c, row, rivals, seat)
        return middle

    def _row(self, c: Canvas, row: Box, rivals: RivalsView, seat: int) -> None:
        party, won = self.ui.view.party, seat == self.result.winner
        c.panel(row, theme.GOLD if won else theme.COLOURS[party.colour(seat)].tint, radius=12)
        side = min(row.h - 8, 60 if c.wide else 36)
        face, room = row.inset(8, 4).left(side)
        portrait(c, face, party, seat)
        wins, room = room.right(side + 36, 4)
        cup, count = wins.left(side, 0)
        c.art("trophy", cup)
        c.title(str(rivals.wins[rivals.seats.index(seat)]), count, 32)
        name, room = room.left(room.w * 0.3, 4)
        c.text(short(seat_name(party, seat)), name, 28, face="title", align=0, least=9)
        guess = next((it for it in rivals.revealed if it.seat == seat), None)
        if guess is None:
            c.text(say("rivals-no-guess"), room, 22, face="text")
            return
        time, room = room.right(room.w * 0.3, 4)
        tenths = int(guess.seconds * 10) % 10
        c.title(say("rivals-time", clock=clock_text(guess.seconds), tenths=tenths), time, 28)
        named = [portrait_of(self.case.suspects[it - 1]) for it in guess.culprits]
        art_row(c, room, [*named, "tick" if guess.right else "cross"])
