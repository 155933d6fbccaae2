"""Which scene shows the table as it stands."""

from collections.abc import Container

from culprit.api.view import TableView
from culprit.games.cases.play.state import Stage
from culprit.games.cases.view import CasesView
from culprit.games.pets.view import PetsView
from culprit.screen.drawing.widgets import Button, clock_text, main_button
from culprit.screen.menus.dialogs import Question, nothing
from culprit.screen.menus.home import Home
from culprit.screen.menus.pause import OnTrial, StillThere
from culprit.screen.players.seat_request import SeatRequest
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Text, say, sentences

_ASKED = "who is here"


def scene_for(view: TableView, seen: Container[object]) -> type[Scene]:
    """A game's scenes are imported late, so that the table starts sooner."""
    if view.is_held:
        return OnTrial
    if view.clears_in is not None:
        return StillThere
    match view.play and view.play.state:
        case PetsView() as game:
            from culprit.screen.pets import director as pets

            return pets.scene_for(game, seen)
        case CasesView() as case:
            from culprit.screen.cases import director as cases

            return cases.scene_for(case, seen)
    return Home


def welcome(ui: Ui) -> None:
    from culprit.screen.welcome.walk import go_on_with_first_start

    go_on_with_first_start(ui)


def ask_for_pin(ui: Ui) -> None:
    from culprit.screen.owner.pin import ask_for_cafes_pin

    ask_for_cafes_pin(ui, say("attention-no-pin"))


def ask_who_plays_on(ui: Ui, scene: Scene) -> None:
    """Once, in a case from an earlier evening. A race shows its players anyway."""
    play = ui.view.play
    if play and isinstance(play.state, CasesView) and not (scene.pause_costs or _ASKED in ui.seen):
        from culprit.screen.players.who_is_here import ask_who_is_here

        ui.seen.add(_ASKED)
        ask_who_is_here(ui, nothing)


def ask_about_seat(ui: Ui, scene: Scene) -> None:
    """Never in mid-round, or any guest could stop the game. The players can pause to answer."""
    play = ui.view.play
    is_calm = (ui.at_base and (play is None or play.is_open)) or scene.is_waiting_room
    if is_calm and not scene.pause_costs:
        ui.open(SeatRequest(ui))


def offer_to_go_on(ui: Ui) -> None:
    text: Text = say("pause-game-waits")
    icon = "token"
    match ui.view.play and ui.view.play.state:
        case PetsView(players=players):
            count = sum(player.tokens for player in players)
            text = say("pause-pets-wait", count=count)
        case CasesView() as case:
            icon, dossier = "magnifier", case.dossier.number
            text = say("pause-case-waits", dossier=dossier)
            if case.gentle:
                text = say("pause-story-waits", story=case.story.text)
            if case.campaign:
                text = say("pause-campaign-waits", dossier=dossier)
            if case.timed and case.stage in (Stage.SOLVING, Stage.NAMING):
                text = sentences(text, say("pause-stopwatch", time=clock_text(case.seconds)))
    answers = [
        Button(say("pause-put-away"), ui.go_home, "home"),
        main_button(say("pause-go-on"), nothing, "play"),
    ]
    ui.open(Question(ui, say("pause-offer"), text, icon, answers))
