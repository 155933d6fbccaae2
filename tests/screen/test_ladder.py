"""The ladder, the case of the day, Suppose, stories and the unmasking, as they are played."""

from unittest.mock import Mock

import pytest

from culprit.api.players import ListPlayers
from culprit.api.scores import ShowCasebook
from culprit.assembly import Home
from culprit.games.cases.ladder import LADDER
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.stories import STORIES
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.mug_shots import mug_shot
from culprit.store.store import Store
from culprit.text.catalogue import english
from tests.support.habits import player_with, start_case
from tests.support.player import BuzzerPlayer, Player, settings_with
from tests.support.tours.ladder import climb_to, hear_them, skip_unmasking, solve_rung, work_out

DAY = 24 * 3600


def begin(player, whose="Everyone"):
    player.touch("cases", "The ladder", whose)
    if player.scene == "CasebookPages":
        player.touch("play")
    hear_them(player)
    return player


def go_on(player, way="Next case"):
    if player.scene == "ChapterEnding":
        player.touch("Next")
    player.touch(way)
    player.until(lambda: player.scene == "Briefing")
    hear_them(player)


def named(*names, home=None):
    player = Player(home)
    for seat, name in enumerate(names, 1):
        player.send("sit", seat)
        player.send("set-name", seat, name)
    return player


def accuse(player, right=True):
    case = player.state.current_case
    named = [it for it in range(1, 8) if (it in case.culprits) == right][: len(case.culprits)]
    player.touch("Accuse!", *(f"suspect {it}" for it in named), "answer")
    skip_unmasking(player)


def book(player, *seats):
    return player.app.ask(ShowCasebook(seats))


def stars(player, *seats):
    return [entry.stars for entry in book(player, *seats).rungs if entry.stars is not None]


@pytest.mark.sweep
def test_the_whole_ladder_is_climbed_with_its_lessons_and_its_story():
    player, pages, endings = Player(), [], []
    player.touch("cases", "The ladder", "Everyone")
    for rung in range(1, len(LADDER) + 1):
        assert f"Case {rung} of 60" in player.text
        pages += player.app.scene.pages
        hear_them(player)
        solve_rung(player)
        if player.scene == "ChapterEnding":
            endings.append(player.text)
            player.touch("Next")
        if rung < len(LADDER):
            player.touch("Next case")
    assert "The top of the ladder!" in player.text and "Next case" not in player.names
    assert (sum(bool(it.idea) for it in pages), sum(bool(it.chapter) for it in pages)) == (16, 12)
    assert len(endings) == 6 and "Iguana and Dog smile" in endings[-1]
    assert player.state.current_case.culprits == (4, 5) and stars(player) == [3] * 60


@pytest.mark.parametrize(
    ("helps", "slips", "medal"),
    [((), 0, True), (("suspect 2", "stop"), 0, True), (("Hint",), 0, False), ((), 1, False)],
)
def test_a_medal_is_for_a_rung_solved_with_no_slip_and_no_hint(helps, slips, medal):
    player = begin(Player())
    player.touch(*helps)
    solve_rung(player, slips)
    assert (book(player).rungs[0].medal, stars(player)) == (medal, [3 if medal else 2])


def test_neither_a_replay_nor_beginning_again_earns_the_medal_and_the_best_stars_stay():
    player = begin(Player())
    player.touch("Hint", "pause", "Leave the game", "Yes")
    solve_rung(begin(player))
    for slips in (0, 2):
        player.touch("Casebook", "rung 1")
        hear_them(player)
        solve_rung(player, slips)
    assert book(player).practice is None
    assert stars(player) == [3] and not book(player).rungs[0].medal


def test_a_finger_that_comes_down_twice_marks_one_card():
    player = begin(Player())
    player.touch("suspect 2", "True", "True")
    notebook = player.state.current_case.notebook
    assert (len(notebook.marks), notebook.slips) == (1, 0)


def test_a_rung_by_buzzer_alone():
    player = begin(BuzzerPlayer())
    solve_rung(player)
    player.touch("Next case")
    assert player.state.rung == 2 and stars(player) == [3]


def test_a_child_who_cannot_read_hears_the_whole_case():
    player = Player(every_frame=True)
    player.touch("cases", "The ladder", "Everyone")
    for _ in range(4):
        player.wait(15)
        player.touch("Next" if "Next" in player.names else "Hear them")
    player.wait(25)
    while player.state.current_case.notebook.showing:
        player.touch("Next")
        player.wait(12)
    player.touch("suspect 1")
    player.wait(8)
    heard = " ".join(player.spoken)
    for words in (
        *("Welcome to Riddleton", "Someone sat on the crown", "mark each card", "look at Shark"),
        *("I didn't do it.", "Panther is lying.", "Panther did it.", "That makes too many lies!"),
        "Is Panther's card true, or a lie?",
    ):
        assert words in heard


def test_whoever_stumbles_gets_a_fresh_case_before_going_on():
    player = begin(Player())
    own = player.state.current_case.numbers
    solve_rung(player, slips=2)
    assert stars(player) == [1] and not book(player).rungs[1].is_open
    player.touch("home")
    begin(player)
    assert "A fresh case" in player.text and player.state.current_case.numbers != own
    solve_rung(player, slips=3)
    go_on(player)
    assert "Case 2 of 60" in player.text and stars(player) == [1]


def test_whoever_flies_may_skip_to_the_next_lesson_and_misses_none_of_the_story():
    player = Player()
    player.table.store.progress.note("table", "rung 8", 3)
    solve_rung(begin(player))
    assert "Skip to 13" not in player.names
    go_on(player)
    solve_rung(player)
    player.touch("Skip to 13")
    assert "Twelve pranks" in player.text and player.state.rung == 13
    assert "not open yet" in english(
        player.send("start-cases", {"mode": "ladder", "rung": 14}).message
    )


def test_each_player_and_each_team_has_a_ladder_which_outlasts_a_restart(tmp_path):
    with Store.open(tmp_path, tmp_path) as store:
        player = named("Ann", "Bo", "Cy", home=Home(store))
        solve_rung(begin(player, "ladder 2"), slips=1)
        player.touch("home")
        solve_rung(begin(player, "ladder 1 2 3"))
        assert player.send("start-cases", {"mode": "ladder", "seats": [1, 2]}).ok
        hear_them(player)
        solve_rung(player, slips=2)
        assert [
            it.cases for it in sorted(player.app.ask(ListPlayers()), key=lambda it: it.name)
        ] == [2, 3, 1]
    with Store.open(tmp_path, tmp_path) as store:
        player = Player(Home(store))
        ladders = [stars(player, *it) for it in ((), (1,), (2,), (1, 2), (1, 2, 3))]
        assert ladders == [[], [], [2], [1], [3]]


def test_the_households_stars_of_release_2_stay_and_a_player_can_take_them_over():
    player = named("Ann")
    for entry, won in {"rung 1": 1, "rung 2": 3, "rung 2 unaided": 1, "day 2026-01-01": 3}.items():
        player.table.store.progress.note("table", entry, won)
    player.touch("cases", "The ladder", "ladder 1", "Take over the stars", "Yes")
    assert stars(player) == stars(player, 1) == [1, 3] and book(player, 1).rungs[1].medal
    assert "Case 3" in player.text and "Take over the stars" not in player.names


def test_a_cafes_casebook_goes_with_its_party_and_a_players_stays_theirs():
    player = named("Zoé", home=Home(settings=settings_with({"cafe.enabled": True})))
    for way_home, whose in (("wake", "Everyone"), ("home", "ladder 1")):
        player.touch(way_home)
        solve_rung(begin(player, whose))
    player.send("end-party")
    assert stars(player) == []
    player.touch(*{"wake", "home"} & set(player.names), "cases", "The ladder", "My own ladder")
    player.send("set-name", 1, "Zoé")
    player.touch("back", "ladder 1")
    assert "Casebook: 3 of 180 stars" in player.text


@pytest.mark.parametrize("whose", ["Everyone", "Case of the day"])
def test_the_case_can_be_laid_with_the_house_cards_and_a_tapped_card_speaks(whose):
    player = Player()
    player.touch("cases", "The ladder", whose)
    cards = player.state.current_case.numbers
    player.tap_statements(cards[1])
    assert f"Panther needs card {cards[0]}" in player.text
    player.tap_statements(*cards)
    while player.scene == "Briefing":
        player.touch("Next")
    player.touch("Flip!", "Skip")
    player.tap_statements(cards[1])
    says = player.state.current_case.cards[1].text
    assert player.spoken[-1] == says and "close-up" in player.names
    assert next(it.size for it in player.app.canvas.captions if it.text == says) > 30


def test_after_a_rung_with_real_cards_the_next_asks_for_its_own():
    player = Player()
    player.touch("cases", "The ladder", "Everyone", "Next", "Next", "Next", "Real cards")
    player.touch("All laid", "Flip!", "Skip", *["Next"] * 4)
    solve_rung(player)
    player.touch("Next case", "Next", "Next")
    assert "Fetch cards 9, 15, 1." in player.text
    player.touch("No cards")
    assert player.state.current_case.dealt


@pytest.mark.parametrize(("second", "won"), [(True, 2), (False, 0)])
def test_a_wrong_answer_to_the_days_case_is_shown_to_fail_and_there_is_one_more_try(second, won):
    player = begin(Player(), "Case of the day")
    accuse(player, right=False)
    player.wait(4)
    assert "one more try" in player.text
    accuse(player, second)
    assert book(player).week[-1] == won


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


def test_naming_a_suspect_and_waiting_is_the_answer():
    player = start_case(Player(), "Open case", "dossier 1")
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
        player, painted = player_with({"screen.less_motion": less}), set()
        start_case(player, "Open case", "dossier 1")
        player.touch("Accuse!", f"suspect {player.state.current_case.culprits[0]}")
        player.app.paint = lambda canvas, painted=painted: painted.add(tuple(canvas.shapes))
        player.touch("answer")
        player.until(lambda player=player: player.scene == "Verdict")
        frames[less] = len(painted)
    assert frames[True] <= 7 and frames[False] > 40


def ruling_out(rung, *groups):
    player = Player()
    climb_to(player, rung)
    hear_them(player)
    for group in groups:
        player.touch(*(f"suspect {it}" for it in group))
        work_out(player)
    return player


def test_with_one_suspect_left_the_table_names_them_and_sells_no_hint():
    player = ruling_out(5, (1,), (3,))
    assert "That leaves Peacock" in player.text and "Hint" not in player.names
    player.touch("suspect 2")
    assert "case-hint" in player.names


def test_hints_and_marks_go_on_from_the_pairs_that_are_ruled_out():
    player = ruling_out(52, (1, 2), (2, 3), (2, 4), (2, 5), (1, 4), (3, 4), (4, 5), (1, 3))
    assert player.state.current_case.marks.cleared == {2, 4}
    player.touch("Hint")
    assert "If it was Shark and Dog, which would be true" in player.text
    player.touch("suspect 3", "suspect 5")
    work_out(player)
    assert "That leaves Panther and Dog" in player.text and "Hint" not in player.names


@pytest.mark.parametrize(
    ("rung", "card", "slip", "reason"),
    [
        (19, 1, "A lie", "Panther did it, and nobody is their own neighbour"),
        (9, 2, "True", "Peacock did it, and nobody is taller than themselves"),
    ],
)
def test_a_reason_does_not_compare_a_suspect_with_themselves(rung, card, slip, reason):
    player = ruling_out(rung)
    player.touch(f"suspect {card}", f"statement {card}", slip)
    assert reason in player.text


def test_a_child_who_cannot_read_hears_the_rule_and_the_example_of_a_lesson():
    player = Player()
    climb_to(player, 13)
    while "Next" in player.names:
        player.touch("Next")
        player.wait(0.1)
        player.until(lambda: player.app.narrator.is_done)
    assert player.spoken.count("1 culprit, 1 truth") == 1
    assert player.spoken[-3:] == [
        "Three suspects and 1 truth:",
        "One card is true.",
        "Two cards are lies.",
    ]


def test_a_spoken_example_says_which_card_is_the_lie():
    player = Player()
    climb_to(player, 4)
    player.touch("Next")
    player.until(lambda: player.app.narrator.is_done)
    assert player.spoken[-4:] == ["A carnivore did it.", "True", "A herbivore is guilty.", "A lie"]


@pytest.mark.parametrize("size", [(195, 52), (228, 120), (130, 150)])
def test_a_stamp_on_a_suspect_leaves_their_diet_in_view(size):
    canvas = Mock()
    mug_shot(canvas, Box(0, 0, *size), SUSPECTS[1], (0, 0, 0), "question")
    boxes = dict(call.args for call in canvas.art.call_args_list)
    assert boxes["question"].x + boxes["question"].w <= boxes["herbivore"].x


def test_the_cards_to_fetch_are_listed_once_and_not_at_every_tap():
    player = Player()
    climb_to(player, 5)
    player.touch("Real cards")
    player.tap_statements(*player.state.current_case.wanted)
    assert sum("Fetch cards" in line for line in player.spoken) == 1
    assert "Tap Shark’s card, and lay it face down." in player.spoken
