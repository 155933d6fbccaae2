"""The ladder, the case of the day, Suppose, stories and the unmasking, as they are played."""

import pytest

from culprit.api.players import ListPlayers
from culprit.api.scores import ShowCasebook
from culprit.assembly import Home
from culprit.games.cases.ladder import LADDER
from culprit.games.cases.stories import STORIES
from culprit.store.store import Store
from culprit.text.catalogue import english
from tests.support.habits import player_with, start_case
from tests.support.player import BuzzerPlayer, Player, settings_with
from tests.support.tours.ladder import skip_unmasking

DAY = 24 * 3600


def hear_them(player):
    if "Next" in player.names:
        player.touch("Next")
    player.touch("Hear them")
    if player.scene == "Testimony":
        player.touch("Skip")


def begin(player, way_in="The ladder"):
    player.touch("cases", way_in)
    hear_them(player)
    return player


def accuse(player, right=True):
    case = player.state.current_case
    named = [it for it in range(1, 8) if (it in case.culprits) == right][: len(case.culprits)]
    player.touch("Accuse!", *(f"suspect {it}" for it in named), "answer")
    skip_unmasking(player)


def stars(player):
    return [
        entry.stars for entry in player.app.ask(ShowCasebook()).rungs if entry.stars is not None
    ]


def test_the_whole_ladder_is_climbed_with_a_lesson_for_each_idea():
    player, lessons, stories = Player(), 0, set()
    player.touch("cases", "The ladder")
    for rung in range(1, len(LADDER) + 1):
        assert f"Case {rung} of 60" in player.text and player.spoken[-1] in player.text
        stories.add(player.spoken[-1])
        lessons += "Next" in player.names
        hear_them(player)
        player.touch(*(f"suspect {it}" for it in player.state.current_case.culprits))
        player.touch("Accuse!", "answer")
        skip_unmasking(player)
        if rung < len(LADDER):
            player.touch("Next case")
    assert "The top of the ladder!" in player.text and "Next case" not in player.names
    assert (lessons, len(stories), stars(player)) == (13, 60, [3] * 60)


@pytest.mark.parametrize("helps", [(), ("Hint",), ("suspect 1", "stop")])
def test_a_medal_is_for_a_rung_solved_with_no_help_at_all(helps):
    player = begin(Player())
    player.touch(*helps)
    accuse(player)
    assert player.app.ask(ShowCasebook()).rungs[0].unaided == (not helps)


def test_a_small_child_is_not_hurried_and_a_stray_touch_does_no_harm():
    player = begin(Player())
    player.touch("statement 2")
    assert player.spoken[-1] == "Panther is lying." and "TRUE" not in player.text
    player.touch("statement 2", "Accuse!")
    player.wait(60)
    assert "TRUE" in player.text and player.scene == "Naming"
    player.touch("suspect 1", "suspect 1")
    player.wait(7)
    assert "Arrest Panther?" in player.text
    player.wait(1.5)
    assert stars(player) == [3]


def test_a_rung_by_buzzer_alone():
    player = begin(BuzzerPlayer())
    player.touch("suspect 2", "suspect 1", "Accuse!", "answer")
    player.wait(20)
    player.touch("Next case")
    assert player.state.rung == 2 and stars(player) == [3]


def test_a_child_who_cannot_read_hears_the_whole_case():
    player = Player(every_frame=True)
    player.touch("cases", "The ladder", "Next", "Hear them")
    player.wait(15)
    player.touch("suspect 2")
    player.wait(3)
    player.touch("suspect 1")
    player.wait(3)
    player.touch("Accuse!")
    player.wait(30)
    story = player.spoken.index("Someone sat on the crown at the palace.")
    lesson, *rest = player.spoken[story + 1 :]
    assert "count the lies" in lesson
    assert rest == [
        *("I didn't do it.", "Panther is lying.", "Panther did it."),
        *(
            "Touch a suspect to try them.",
            "That makes too many lies!",
            "That fits! Touch the handcuffs.",
        ),
        *("I didn't do it.", "That was a lie!", "You are under arrest!"),
    ]


@pytest.mark.parametrize(("second", "won"), [(True, 2), (False, 0)])
def test_a_wrong_answer_is_shown_to_fail_and_there_is_one_more_try(second, won):
    player = begin(Player())
    accuse(player, right=False)
    player.wait(3)
    assert "2 lies. We need 1." in player.text and "one more try" in player.text
    accuse(player, second)
    assert stars(player) == [won] and "Next case" in player.names


def test_a_later_rung_is_locked_and_a_replay_keeps_the_best_stars():
    player = begin(Player())
    assert "not open yet" in english(
        player.send("start-cases", {"mode": "ladder", "rung": 2}).message
    )
    player.touch("Hint")
    accuse(player)
    for hints, best in ((5, 2), (0, 3)):
        player.touch("Casebook", "rung 1")
        hear_them(player)
        player.touch(*["Hint"] * hints)
        accuse(player)
        assert player.state.results[0].stars == max(1, 3 - hints) and stars(player) == [best]


def test_a_familys_casebook_outlasts_a_restart_and_a_new_party(tmp_path):
    with Store.open(tmp_path, tmp_path) as store:
        player = Player(Home(store))
        store.progress.note("table", "rung 1", 2)
        player.table.features.party.end(keep_seats=False, keep_choices=False)
    with Store.open(tmp_path, tmp_path) as store:
        player = Player(Home(store))
        player.touch("cases")
        assert "Case 2 of 60" in player.text and "2 stars won" in player.text


def test_a_cafes_casebook_goes_with_its_party_and_stays_with_named_players():
    player = Player(Home(settings=settings_with({"cafe.enabled": True})))
    player.buzz(1)
    player.send("set-name", 1, "Zoé")
    accuse(begin(player))
    assert stars(player) == [3]
    player.send("end-party")
    assert stars(player) == []
    player.touch("cases", "Casebook", "who")
    assert player.scene == "Picker"
    player.send("set-name", 1, "Zoé")
    player.touch("back")
    assert "Casebook: 3 of 180 stars" in player.text
    page = player.app.ask(ListPlayers())[0]
    assert (page.plays, page.cases) == (1, 1)


def test_the_case_of_the_day_counts_once_and_days_in_a_row_add_up():
    player, cases = Player(), []
    for day in (1, 2):
        accuse(begin(player, "Case of the day"), right=False)
        accuse(player)
        cases.append(player.state.current_case.numbers)
        player.touch("home")
        accuse(begin(player, "Case of the day"))
        assert player.state.current_case.numbers == cases[-1]
        book = player.app.ask(ShowCasebook())
        assert (book.week[-1], book.streak) == (2, day)
        player.touch("home")
        player.sim.clock.run_until(player.sim.clock() + DAY)
    assert cases[0] != cases[1] and player.app.ask(ShowCasebook()).streak == 2
    player.sim.clock.run_until(player.sim.clock() + DAY)
    assert player.app.ask(ShowCasebook()).streak == 0


def test_beginning_the_case_of_the_day_again_wins_no_star_back():
    player = begin(Player(), "Case of the day")
    player.touch("Hint", "pause", "Leave the game", "Yes")
    accuse(begin(player, "Case of the day"))
    assert player.app.ask(ShowCasebook()).week[-1] == 2


def test_off_the_ladder_each_new_supposition_costs_what_the_button_says():
    player = start_case(Player(), "Open case", "dossier 4")
    assert player.text.count("−1 star") == 2
    player.touch("Suppose")
    assert "Each try costs 1 star" in player.text
    left = []
    for suspect in (1, 2, 1, 3):
        player.touch(f"suspect {suspect}")
        left.append(player.app.view.play.state.stars)
    assert left == [2, 1, 1, 0]
    player.touch("pause")
    assert player.app.view.play.state.trial is None
    player.touch("Go on", "stop")
    assert player.text.count("free") == 2


def test_rivals_cannot_suppose():
    player = start_case(Player(), "Compete", "dossier 4")
    assert not player.send("suppose", 1).ok and player.app.view.play.state.trial is None


@pytest.mark.parametrize("way_in", ["First case", "Open case"])
def test_naming_a_suspect_and_waiting_is_the_answer(way_in):
    player = Player()
    if way_in == "First case":
        player.touch("cases", way_in, "Flip!")
        player.wait(4)
        player.touch(*["Next"] * 4)
    else:
        start_case(player, way_in, "dossier 1")
    player.touch("Accuse!", f"suspect {player.state.current_case.culprits[0]}")
    player.wait(8)
    assert [result.solved for result in player.state.results] == [True]


def test_a_story_is_chosen_without_the_case_and_each_case_has_another():
    told = []
    for number in (1, 2):
        player = Player()
        player.send("start-cases", {"dossier": 3})
        player.send("pick", number)
        told.append(player.app.view.play.state.story)
    assert told[0] == told[1] and english(told[0].text) in player.text
    player.send("start", False)
    player.send("lines", ["answer 1"])
    assert player.app.view.play.state.story == told[0]
    player.send("next")
    assert player.app.view.play.state.story != told[0]
    assert len({english(story.text) for story in STORIES}) == 60


def test_with_less_motion_the_unmasking_is_a_few_still_pictures():
    frames = {}
    for less in (False, True):
        player, painted = begin(player_with({"screen.less_motion": less})), set()
        player.touch("suspect 1", "Accuse!")
        player.app.paint = lambda canvas, painted=painted: painted.add(tuple(canvas.shapes))
        player.touch("answer")
        player.until(lambda player=player: player.scene == "Verdict")
        frames[less] = len(painted)
    assert frames[True] <= 7 and frames[False] > 40
