"""Both games, played with three phones."""

import os
import re
import signal
from pathlib import Path

import pytest
from playwright.sync_api import expect

from culprit.games.pets.labels import twist_line
from culprit.games.pets.twists import TWISTS
from culprit.text.catalogue import english
from tests.support.cafe import until
from tests.support.running import send
from tests.web.looking import look
from tests.web.playing import (
    NAMES,
    buzz,
    has_shown,
    remember_what_shows,
    sees,
    start_pets,
    touch,
    until_view,
)


@pytest.mark.sweep
def test_who_did_it_to_the_end(site, phones):
    look(phones[1], "waiting")
    start_pets(site)
    for token in range(3):
        starter, second, last = (1, 2, 3) if token == 0 else (3, 1, 2)
        sees(phones[starter], "Which pet do you play?")
        touch(phones[starter], "cat" if token == 0 else "fish")
        for accuser, racer in ((starter, second), (second, last), (last, 3))[: 2 + bool(token)]:
            sees(phones[accuser], "pass the blame")
            expect(phones[racer].get_by_role("button", name="cat")).to_have_count(0)
            expect(phones[racer].locator("#buzzer")).to_have_class("ready")
            touch(phones[accuser], "cat")
            sees(phones[racer], "Cat, did you do it?")
            if not token and racer == 2:
                look(phones[racer], "race")
            buzz(phones[racer])
        sees(phones[3], "pass the blame")
        if not token:
            look(phones[3], "blame")
        touch(phones[3], "cat")
        expect(phones[3].get_by_label(f"{token + 1} poop token")).to_be_visible()
    sees(phones[1], "You win!")
    sees(phones[3], f"Won by {NAMES[0]} and {NAMES[1]}.")
    look(phones[1], "won")
    assert send()["winners"] == [1, 2]


def test_a_phone_plays_the_practice_round_of_buzz_and_slap(site, phones):
    site.call("start-pets")
    site.call("set-even", False)
    site.call("begin", 1)
    sees(phones[2], "Let’s practise!")
    touch(phones[1], "cat")
    touch(phones[1], "fish")
    buzz(phones[2])
    sees(phones[2], "Slap it down")
    touch(phones[2], "rabbit")
    buzz(phones[3])
    sees(phones[3], "Prove it!")
    expect(phones[3].locator("#buzzer")).to_be_hidden()
    expect(phones[3].locator(".prove [src*=rabbit]")).to_be_visible()
    look(phones[3], "prove-it")
    assert send("tap 3 rabbit")["pile"] == [[1, "cat"], [2, "fish"], [3, "rabbit"]]


@pytest.mark.sweep
def test_a_phone_plays_every_twist(site, phones):
    site.call("start-pets", {"reader": False})
    site.call("set-even", False)
    site.call("set-practice", False)
    site.call("begin", 1)
    for page in phones.values():
        remember_what_shows(page)
    met = set()
    while len(met) < len(TWISTS):
        game = until_game(site, lambda it: it["phase"] == "opening")
        twist, starter = game["twist"], game["turn"]
        met |= {twist} - {""}
        # Whoever has fewest tokens comes last, and takes this one.
        others = sorted(game["players"], key=lambda it: -it["tokens"])
        second, third = (it["seat"] for it in others if it["seat"] != starter)
        if twist:
            sees(phones[second], english(twist_line(twist)))
        touch(phones[starter], "cat")
        if twist == "rush":
            expect(phones[starter].get_by_role("button", name="cat")).to_have_count(0)
            buzz(phones[second])
            until_game(site, lambda it: it["played"] == 2)
            finish_by_script(site)
            continue
        touch(phones[starter], "cat")
        if twist == "team":
            for page in phones.values():
                has_shown(page, "The robber was quicker!")
            finish_by_script(site)
            continue
        if twist == "dark":
            expect(phones[second].locator(".dark img")).to_have_css(
                "animation-name", re.compile("dark")
            )
        buzz_when_called(site, phones[second])
        touch(phones[second], "cat")
        if twist == "dog":
            has_shown(phones[third], "Dog, did you do it?")
        buzz_when_called(site, phones[third])
        touch(phones[third], "cat")
        until_game(site, lambda it, game=game: it["round"] > game["round"])


def until_game(site, holds):
    return until(lambda: holds(game := site.call("show-view")["play"]["state"]) and game, 30)


def buzz_when_called(site, page):
    until_game(site, lambda it: it["accused"])
    buzz(page)


def finish_by_script(site):
    """Nobody races the robber. In a rush, whoever holds the pet buzzes at once."""
    first = until_game(site, bool)
    while (game := until_game(site, bool))["round"] == first["round"]:
        if game["twist"] == "team":
            send("accuse fish")
        elif game["accused"]:
            pile = send()["pile"]
            racers = [it for it in (1, 2, 3) if it != game["turn"]]
            send(*[f"buzz {it}" for it in racers if [it, game["accused"]] not in pile][:1])


@pytest.mark.sweep
def test_a_finger_that_leaves_the_buzzer_touches_nothing_that_came_in_its_place(site, phones):
    start_pets(site)
    send("open cat", "accuse fish")
    page = phones[2]
    expect(page.locator("#buzzer")).to_have_class("hot")
    box, screen = page.locator("#buzzer").bounding_box(), page.context.new_cdp_session(page)
    over_the_cat = {"x": box["x"] + 85, "y": box["y"] + 30}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [over_the_cat]})
    sees(page, "pass the blame")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    touch(page, "turtle")
    sees(phones[3], "Turtle, did you do it?")


@pytest.mark.sweep
def test_a_competitive_case_with_secret_guesses_and_then_one_with_marks(site, phones):
    site.call("start-cases", {"mode": "compete", "dossier": 1, "seats": [1, 2, 3]})
    touch(phones[2], "Flip!")
    suspects = {1: "Panther", 2: "Peacock", 3: "Shark"}
    for seat, page in phones.items():
        buzz(page)
        sees(page, "who did it?")
        expect(phones[seat % 3 + 1].locator("button.mug")).to_have_count(0)
        page.get_by_role("button", name=suspects[seat]).tap()
        if seat == 1:
            sees(page, "Your guess is sealed.")
            look(phones[2], "compete")
    sees(phones[1], "Did it!")
    winner = send()["winner"]
    sees(phones[winner], "You win!")
    expect(phones[winner].locator(".guilty")).to_contain_text(suspects[winner])
    look(phones[winner], "verdict")
    loser = phones[winner % 3 + 1]
    sees(loser, f"Won by {NAMES[winner - 1] or 'Green'}.")
    sees(loser, "Your guess was wrong.")
    sees(loser, "Shark sits next to Panther.")
    look(loser, "lost")

    send("case 11", "pick 5", "start")
    card = phones[1].locator("button.says").first
    card.tap()
    card.tap()
    phones[1].locator("button.mug").nth(1).tap()
    phones[1].reload()
    expect(card).to_contain_text("A LIE")
    sees(phones[1], "Cleared")
    look(phones[1], "marks")
    expect(phones[2].locator("button.says").first).not_to_contain_text("A LIE")


@pytest.mark.sweep
def test_an_interrogation_is_played_from_phones(site, phones):
    """Panther: I didn't do it. Peacock: Panther is lying. Shark: Panther did it."""

    def claim(seat, suspect, kind):
        buzz(phones[seat])
        sees(phones[seat], "About whom?")
        expect(phones[seat % 3 + 1].locator("button.mug")).to_have_count(0)
        phones[seat].get_by_role("button", name=suspect).tap()
        sees(phones[seat], "What can you prove?")
        look(phones[seat], "claim")
        phones[seat].locator(".claims").get_by_role("button", name=kind).tap()

    send("interrogation 1 1 2 3", "pick 42", "start", "reveal 2")
    sees(phones[1], "Panther is lying.")
    expect(phones[1].locator("#page")).not_to_contain_text("Panther did it.")
    claim(1, "Panther", "Guilty")
    sees(phones[1], "You sit out until the next card.")
    sees(phones[2], "It could still be that")
    claim(2, "Shark", "Honest")
    sees(phones[2], "1 point")
    look(phones[2], "interrogation")
    touch(phones[3], "Turn the next card")
    sees(phones[1], "Panther did it.")
    claim(2, "Panther", "Guilty")
    sees(phones[2], "You win!")
    assert [it["ruling"] for it in send()["claims"]] == ["unproved", "proved", "proved"]


@pytest.mark.sweep
def test_a_phone_that_drops_out_is_shown_as_away_and_comes_back_to_its_seat(site, phones):
    start_pets(site)
    phones[2].goto("about:blank")
    until_view(site, lambda view: view["phones"]["seats"] == {"1": True, "2": False, "3": True})
    phones[2].goto(site.origin)
    expect(phones[2].get_by_role("heading", level=1)).to_have_text(NAMES[1])
    until_view(site, lambda view: all(view["phones"]["seats"].values()))


@pytest.mark.sweep
def test_when_the_service_dies_in_a_race_that_race_is_run_again(site, phones):
    site.call("change-settings", {"pets.normal_seconds": 30})
    site.call("start-pets", {})
    for seat in (1, 2, 3):
        site.call("join", seat)
    site.call("set-practice", False)
    site.call("begin", 1)
    send("tap 1 cat", "accuse fish")
    buzz(phones[2])
    sees(phones[2], "You were first")
    tasks = Path(f"/proc/{site.process.pid}/task").glob("*/children")
    (service,) = [int(pid) for task in tasks for pid in task.read_text().split()]
    os.kill(service, signal.SIGKILL)
    sees(phones[2], "Fish, did you do it?")
    # Each comes back in its own time, and until then still shows its buzzer.
    until_view(site, lambda view: view["phones"]["seats"]["3"])
    expect(phones[3].locator("#news")).to_be_empty()
    buzz(phones[3])
    sees(phones[3], "You were first")
    assert send("tap 3 fish")["pile"] == [[1, "cat"], [3, "fish"]]


@pytest.mark.sweep
def test_the_link_ends_with_the_party(site, phones):
    url = site.link("player")["url"]
    site.call("end-party")
    sees(phones[1], "This link has run out")
    phones[2].goto(url)
    sees(phones[2], "This link has run out")
    look(phones[2], "run-out")


@pytest.mark.sweep
def test_a_players_page_is_small_and_all_from_the_table(site, open_phone):
    page, loaded = open_phone("about:blank"), {}
    page.on("response", lambda it: loaded.setdefault(it.url.partition("#")[0], it))
    page.goto(site.link("player")["url"])
    page.get_by_role("button", name="Seat 1").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Red")
    send("case 11", "pick 5", "start")
    page.reload()
    expect(page.locator(".says").first).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert all(url.startswith(site.origin) for url in loaded) and len(loaded) > 8
    assert sum(int(it.headers["content-length"]) for it in loaded.values()) < 150_000
