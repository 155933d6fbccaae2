"""An interrogation as it is played: with cards and buzzers, by touch, and in a script."""

import json

import pytest
from click.testing import CliRunner

from culprit.assembly import Home
from culprit.cli.replay import command as replay
from culprit.decks.stock import house_cases
from culprit.games.cases.play.interrogation import called
from culprit.games.cases.proofs.evidence import best_order
from culprit.games.cases.proofs.plans import finish
from culprit.speech.lines import seconds_to_say
from tests.support.habits import player_with
from tests.support.player import BuzzerPlayer, Player
from tests.support.tours.interrogation import claims


def start(player, cards="No cards", dossier=4, seats=(1, 2)):
    player.table.store.set_preference("owns_box", False)
    player.touch("cases", "Interrogation", cards)
    player.buzz(*seats)
    player.touch("As rivals" if seats[1:] else "Start", f"dossier {dossier}")
    player.until(lambda: {"Start", "All laid"} & set(player.names))
    player.touch(*["All laid"] * ("All laid" in player.names), "Start")
    return player


@pytest.mark.parametrize("cards", ["House cards", "No cards"])
@pytest.mark.sweep
def test_it_is_played_to_its_end_with_cards_and_buzzers_alone(cards):
    player, seat = start(BuzzerPlayer(), cards), 1
    player.wait(0.5)
    while not player.state.results:
        case = player.state.current_case
        if proved := claims(player):
            seat = 3 - seat
            player.buzz_to(f"suspect {proved[0][1]}", seat)
            player.buzz_to(f"claim-{proved[0][0]}", seat)
        elif cards == "No cards":
            player.buzz_to("Next card", seat)
            player.wait(7)
        else:
            assert "over on the pad" in player.text or case.hearing.claims
            player.tap_statements(case.numbers[called(case) - 1])
            assert player.spoken[-1] == case.cards[called(case) - 1].text
            player.wait(7)
    made = player.state.current_case.hearing.claims
    assert len(made) >= 2 and all(it.scores for it in made) and player.state.results[0].solved
    player.until(lambda: player.scene == "Points")
    player.touch("Next case")
    player.until(lambda: player.state.current_case.wanted or player.state.current_case.dealt)


@pytest.mark.parametrize(("cards", "dossier"), [("No cards", 10), ("We own the box", 4)])
def test_the_table_picks_a_case_in_which_most_cards_settle_something(cards, dossier):
    for seed in range(3):
        case = start(Player(seed=seed), cards, dossier, seats=(3,)).state.current_case
        best = finish(best_order(case.dossier, [card.meaning for card in case.cards]))
        assert case.hearing.order == best.order and 2 * best.telling > case.dossier.suspects


def test_a_rival_cannot_steer_the_claim_of_whoever_buzzed_first():
    player = start(Player())
    for seat in (1, 2):
        player.sim.rig.press(seat)
        player.wait(0.02)
    player.wait(1.2)
    player.sim.rig.release(2)
    player.wait(0.1)
    hearing = player.app.view.play.state.hearing
    assert (hearing.queue, hearing.pointed) == ((1, 2), None)


def test_it_goes_on_after_a_restart():
    home = Home()
    player = start(Player(home))
    while not claims(player):
        player.touch("Next card", "close-up")
    kind, suspect = claims(player)[0]
    player.touch("buzz 2", f"suspect {suspect}", f"claim-{kind}", "buzz 1", "Pass")
    after = Player(home)
    after.touch("Go on")
    assert after.state.current_case.hearing == player.state.current_case.hearing
    assert after.state.current_case.hearing.out == {1: None} and after.scene == "Interrogation"


def test_on_a_flat_screen_each_side_reads_every_statement_and_any_can_be_enlarged():
    player = start(player_with({"screen.flat": True}), dossier=11)
    player.touch("Next card")
    for _ in ("enlarged", "on the circle"):
        case = player.state.current_case
        first = case.cards[case.hearing.turned[0] - 1].text.split()[0]
        lines = [
            it for it, _ in player.app.canvas.shapes if getattr(it, "text", "").startswith(first)
        ]
        assert {line.turn for line in lines} == {0, 180}
        player.wait(10)
    player.touch(f"suspect {case.hearing.turned[0]}")
    assert "close-up" in player.names


@pytest.mark.parametrize(
    "laying",
    [
        "1 pick 42",
        "\n".join(f"{at} tap statement {it}" for at, it in enumerate(house_cases(1)[41])),
    ],
)
def test_a_script_reports_each_claim(tmp_path, laying):
    """Panther: I didn't do it. Peacock: Panther is lying. Shark: Panther did it."""
    claimed = ["1 guilty 1", "2 honest 3", "3 honest 3", "turn", "2 guilty 2", "1 guilty 1"]
    lines = ["interrogation 1 1 2 3", laying, "5 start", "6 reveal 2"]
    for at, it in enumerate(claimed, 1):
        seat, _, claim = it.partition(" ")
        lines += [f"{at}0 buzz {seat}", f"{at}1 claim {claim}"] if claim else [f"{at}0 reveal 3"]
    (script := tmp_path / "script").write_text("\n".join(lines))
    report = json.loads(CliRunner().invoke(replay, [str(script), "--json"]).output)
    assert report["claims"] == [
        {"seat": 1, "fact": ["did", 1], "ruling": "unproved"},
        {"seat": 2, "fact": ["not", ["lies", 3]], "ruling": "proved"},
        {"seat": 2, "fact": ["did", 2], "ruling": "refuted"},
        {"seat": 1, "fact": ["did", 1], "ruling": "proved"},
    ]
    assert report["results"] == [{"dossier": 1, "seconds": 56.0, "solved": True, "stars": 3}]
    assert report["points"] == {"1": 1, "2": 1, "3": 0}


def test_a_script_may_leave_the_case_to_the_table_and_play_alone(tmp_path):
    lines = ["interrogation 4 5", "1 start", "2 buzz 5", "3 claim lying 1", "4 hint", "5 stop"]
    (script := tmp_path / "script").write_text("\n".join(lines))
    run = CliRunner().invoke(replay, [str(script), "--json", "--shots", str(tmp_path / "shots")])
    report = json.loads(run.output)
    assert report["claims"] == [{"seat": 5, "fact": ["lies", 1], "ruling": "unproved"}]
    assert [(it["seconds"], it["solved"]) for it in report["results"]] == [(4, False)]


def test_the_next_in_line_leaves_a_counter_example_in_view_and_loses_no_time():
    player = start(Player())
    player.touch("buzz 1")
    player.buzz(2)
    player.touch("suspect 1", "Guilty")
    player.wait(5)
    assert "It could still be that" in player.text and "Not enough" in player.spoken[-1]
    player.wait(8)
    assert "Blue, about whom?" in player.text and "It could still be" not in player.text


def test_the_rule_is_said_before_the_first_card_is_called():
    player = start(Player())
    player.until(lambda: player.spoken[-1].startswith("Next to speak"))
    assert player.spoken[-2] == "1 culprit, 2 truths"


def test_a_long_counter_example_is_heard_to_its_end():
    player = start(Player(), dossier=19)
    player.touch("buzz 1", "suspect 1", "Guilty")
    player.until(lambda: "It could still be" in player.spoken[-1])
    player.wait(seconds_to_say(player.spoken[-1]) - 0.2)
    assert "It could still be" in player.text
    player.wait(1)
    assert "It could still be" not in player.text
