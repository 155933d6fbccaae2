"""Parking, what counts for the boards, and rivals' standings."""

import pytest

from culprit.api.players import ListPlayers
from culprit.api.playing import ShowParked
from culprit.assembly import Home
from culprit.games.cases.logic.loops import has_loop
from culprit.games.party import Seating
from tests.support.habits import answer, flip, start_case
from tests.support.player import Player
from tests.support.tours.ladder import skip_unmasking


def one_case_won(home=None):
    player = start_case(Player(home), "Campaign", "Normal")
    answer(player)
    return player


def counts(player):
    results = player.table.store.results
    return len(results.recent("campaign", 9)), len(results.best("campaign", None, 9))


def test_a_campaign_put_away_after_a_restart_waits_while_other_games_are_played():
    home = Home()
    one_case_won(home)
    player = Player(home)
    player.touch("Put it away")
    answer(start_case(player, "Open case", "dossier 1"))
    player.touch("home")
    assert counts(player) == (0, 0)
    player = Player(home)
    player.touch("cases", "Campaign")
    assert "with 3 stars" in player.text
    player.touch("Go on")
    skip_unmasking(player)
    player.touch("Next case")
    assert "(2 of 8)" in player.text and player.state.score == 3 and player.state.for_the_boards
    assert player.app.ask(ShowParked()) is None and not player.send("unpark").ok


def test_a_second_campaign_that_is_parked_ends_the_first_as_it_stands():
    player = one_case_won()
    player.send("start-cases", {"mode": "campaign", "level": "hard"})
    player.send("start")
    assert counts(player) == (0, 0)
    player.send("end-game")
    assert (
        counts(player) == (1, 1) and player.app.ask(ShowParked()).campaign.attempt.level == "hard"
    )


def test_a_scripts_first_line_ends_a_campaign():
    player = one_case_won()
    player.send("lines", ["case 4"])
    assert counts(player) == (1, 1) and player.app.ask(ShowParked()) is None


def test_a_cafes_next_party_finds_no_parked_campaign():
    player = one_case_won()
    player.send("end-game")
    player.set("cafe.enabled", True)
    player.wait(200)
    assert counts(player) == (1, 1) and player.app.ask(ShowParked()) is None


@pytest.mark.sweep
def test_a_normal_campaigns_first_two_cases_have_no_loop():
    player = Player()
    for _ in range(80):  # past the stored cases without one, into fresh ones
        player.send("start-cases", {"mode": "campaign"})
        for _ in range(2):
            assert not has_loop(player.state.case)
            player.send("start", False)
            player.send("answer", player.state.current_case.culprits)
            player.send("next")


def test_just_the_clock_is_unranked_and_says_so_first():
    player = Player()
    player.table.store.set_preference("owns_box", False)
    player.touch("cases", "Campaign", "Just the clock", "Normal")
    assert "stays off the best scores" in player.text
    for case in range(8):
        flip(player)
        player.touch("Accuse!", "Right", "Next case" if case < 7 else "Our rank")
    assert player.state.score == 24 and counts(player) == (1, 0)


@pytest.mark.parametrize(("wait", "ranked"), [(1, 1), (5, 0)])
def test_a_pause_costs_the_rank_only_once_the_clock_runs_and_after_a_warning(wait, ranked):
    player = one_case_won()
    player.touch("pause", "Go on", "Next case", "Flip!")
    player.wait(wait)
    player.touch("pause")
    if not ranked:
        assert "off the best scores" in player.text and player.state.for_the_boards
        player.touch("pause")
    player.touch("Go on")
    player.send("stop")
    assert counts(player) == (1, ranked)


def test_a_notice_waits_while_a_pause_would_cost_the_rank():
    player = one_case_won()
    player.touch("Next case")
    flip(player)
    player.table.features.attention.notices.append("A backup failed.")
    player.table.note_change()
    player.wait(2)
    assert "A backup failed." not in player.text
    player.send("call-culprit")
    player.send("answer", player.state.current_case.culprits)
    player.wait(1)
    assert "A backup failed." in player.text and player.state.for_the_boards


@pytest.mark.parametrize("same_party", [True, False])
def test_only_a_case_that_this_party_has_seen_costs_the_rank_and_it_is_told_first(same_party):
    player = Player()
    player.send("lines", ["case 2", "pick 1", "start"])
    if not same_party:
        player.send("end-party")
    player.send("end-game")
    answer(start_case(player, "Campaign", "Normal"))
    player.touch("Next case", "Other case", "By number", "1", "Done", "Flip!")
    if same_party:
        assert "You have seen this case" in player.text and player.state.for_the_boards
        player.touch("Play anyway")
    assert player.scene == "Countdown"
    player.send("stop")
    assert counts(player) == (1, not same_party)


@pytest.mark.parametrize(
    ("touches", "left"),
    [(("ever 1", "Delete the score"), (0, 0)), (("New season", "Yes"), (1, 0))],
)
def test_the_owner_deletes_a_score_or_starts_a_new_season(touches, left):
    player = one_case_won()
    player.send("stop")
    player.touch("Done", "gear", "Best scores", *touches)
    assert counts(player) == left and player.text.count("No campaign yet") == 2


def test_rivals_see_every_guess_and_a_tally_over_dossiers():
    player = start_case(Player(), "Compete", "dossier 1")
    player.send("set-name", 2, "Zoé")
    for wins in (1, 2):
        (culprit,) = player.state.current_case.culprits
        player.wait(10)
        player.buzz(1)
        player.touch("buzz 2")
        player.touch(f"answer 1 {culprit % 3 + 1}", f"answer 2 {culprit}")
        skip_unmasking(player)
        rivals = player.app.view.play.state.rivals
        assert [(it.seat, it.right) for it in rivals.revealed] == [(1, False), (2, True)]
        assert rivals.wins == (0, wins)
        assert "Zoé wins" in player.text and player.text.count("0:10.") == 2
        player.touch("Other dossier", "dossier 2")
        flip(player)
    assert player.app.ask(ListPlayers())[0].wins == 2


def test_a_rival_keeps_their_own_colour():
    player = Player()
    player.table.features.party.follow({}, {1: Seating(colour=3)})
    player.send("start-cases", {"mode": "compete", "seats": [1, 2]})
    flip(player)
    player.buzz(2, 1)
    assert "Green is in line." in player.text and "In line: Green" in player.text


@pytest.mark.parametrize("by_buzzer", [False, True])
def test_a_rival_takes_back_a_wrong_pick_at_the_tables_screen(by_buzzer):
    player = start_case(Player(), "Compete", "dossier 13")
    culprits = player.state.current_case.culprits
    player.buzz(1, 2)
    assert "unpick 1" not in player.names
    player.touch(f"answer 1 {min({1, 2, 3} - set(culprits))}")
    assert "unpick 1" in player.names and "unpick 2" not in player.names
    if by_buzzer:
        player.wait(3 + 5.2 * 0.8)  # until the light has passed the five suspects
        player.buzz(1)
    else:
        player.touch("unpick 1")
    player.touch(*(f"answer {seat} {it}" for seat in (1, 2) for it in culprits))
    assert player.state.results[0].winner == 1


def test_a_rival_whose_phone_has_failed_takes_back_a_pick_on_the_screen():
    player = Player()
    player.send("lines", ["compete 13 1 2", "pick 1", "start"])
    player.touch("buzz 1", "suspect 1", "unpick 1", "suspect 2", "suspect 3")
    assert player.state.current_case.guesses[0].culprits == (2, 3)
