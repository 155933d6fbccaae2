"""The rules and examples of the Who Did It? rulebook."""

from itertools import pairwise

from culprit.games.pets.cards import PETS
from tests.support.replays import outcome, play, said


class Script:
    """Writes the lines of a called game, two seconds a turn."""

    def __init__(self, first_line):
        self.lines, self.time = [first_line], 0

    def line(self, action):
        self.time += 0.5
        self.lines.append(f"{self.time} {action}")
        return self

    def opens(self, seat, pet):
        return self.line(f"tap {seat} {pet}")

    def blames(self, pet, answered_by=None):
        self.line(f"accuse {pet}")
        if answered_by:
            self.line(f"buzz {answered_by}").line(f"tap {answered_by} {pet}")
        return self

    def loses(self, seat, starter):
        """In a game of seats 1 and 2, that seat blames a cat when both cats are gone."""
        if starter == seat:
            self.opens(seat, "fish").blames("cat", 3 - seat)
        else:
            self.opens(starter, "cat")
        return self.blames("cat", seat).blames("cat")


def test_everyone_starts_with_the_six_pets_and_the_youngest_opens_with_any():
    replay = play("pets 3 1 2", "1 tap 1 cat", "2 tap 3 turtle")
    assert replay.report()["pile"] == [[3, "turtle"]]
    assert ("not-the-starter", 3) in said(replay)
    assert replay.table.play.state.hand(1) == PETS


def test_turtle_blames_hamster_and_hamster_blames_fish():
    script = Script("pets 1 2 3").opens(1, "turtle").blames("hamster", 3).blames("fish", 2)
    assert outcome(*script.lines) == {
        "game": "pets",
        "rounds": [],
        "tokens": {"1": 0, "2": 0, "3": 0},
        "pile": [[1, "turtle"], [3, "hamster"], [2, "fish"]],
        "winners": None,
    }


def test_the_accuser_may_not_answer_their_own_blame():
    script = Script("pets 1 2 3").opens(1, "turtle").blames("hamster", 1)
    assert outcome(*script.lines)["pile"] == [[1, "turtle"]]


def test_a_cat_may_blame_someone_elses_cat():
    script = Script("pets 1 2 3").opens(1, "cat").blames("cat", 2)
    assert outcome(*script.lines)["pile"] == [[1, "cat"], [2, "cat"]]


def test_blaming_a_pet_that_nobody_has_left_takes_a_token_and_refills_the_hands():
    replay = play(*Script("pets 1 2").loses(2, starter=1).lines)
    assert replay.report()["rounds"] == [{"guilty": 2, "why": "unanswered"}]
    assert replay.report()["pile"] == []
    assert replay.table.play.state.hand(1) == replay.table.play.state.hand(2) == PETS


def test_a_pet_that_only_the_accuser_holds_is_no_answer():
    script = Script("pets 1 2").opens(1, "cat").blames("fish", 2).blames("cat")
    assert outcome(*script.lines)["rounds"] == [{"guilty": 2, "why": "unanswered"}]


def seat_1_runs_out():
    """Seats 1 and 2 trade five pets, and seat 1 lays its turtle. Seat 3 has played nothing."""
    script = Script("pets 1 2 3").opens(1, "cat")
    for theirs, mine in pairwise(PETS):
        script.blames(theirs, 2).blames(mine, 1)
    return script


def test_play_goes_on_without_a_player_who_has_laid_their_last_card():
    replay = play(
        *seat_1_runs_out().blames("cat").line("buzz 1").line("buzz 3").opens(3, "cat").lines
    )
    assert ("accuser", 1) in said(replay)
    assert replay.report()["rounds"] == []
    replay = play(*seat_1_runs_out().blames("cat", 3).blames("turtle").line("buzz 1").lines)
    assert said(replay)[-1] == ("no-cards", 1)


def test_the_last_player_with_cards_takes_a_token_with_no_race():
    report = outcome(*seat_1_runs_out().blames("turtle", 2).blames("fish").lines)
    assert report["rounds"] == [{"guilty": 3, "why": "last-hand"}]


def test_the_blame_must_be_passed_even_with_ones_last_card():
    script = seat_1_runs_out().blames("cat", 3).blames("turtle", 2).blames("cat")
    assert outcome(*script.lines)["rounds"] == [{"guilty": 2, "why": "unanswered"}]


def test_three_tokens_end_the_game_and_the_fewest_wins():
    script = Script("pets 1 2").loses(2, 1).loses(1, 2).loses(2, 1)
    assert outcome(*script.lines)["winners"] is None
    report = outcome(*script.loses(2, 2).opens(2, "cat").lines)
    assert (report["tokens"], report["winners"], report["pile"]) == ({"1": 1, "2": 3}, [1], [])


def test_a_tie_shares_the_win():
    script = Script("pets 1 2 3")
    script.opens(1, "cat").blames("cat", 2).blames("cat", 3).blames("cat")
    for _ in range(2):
        script.opens(3, "fish").blames("cat", 1).blames("cat", 2).blames("cat", 3).blames("cat")
    assert outcome(*script.lines)["winners"] == [1, 2]
