import math
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from scripts import make_plans as plans
from scripts.make_plans import Shape, distance, misfits, named
from tests.support.device_trials import missed_passes, shortest_pass

TOP, LID = plans.top()[0], plans.box()[0]


def test_the_files_are_those_of_the_script():
    kept = {
        str(path.relative_to(plans.FOLDER)): path.read_text("utf-8")
        for path in plans.FOLDER.rglob("*.*")
        if path.name != "README.md"
    }
    assert kept == plans.files(), "run: python -m scripts.make_plans"


@pytest.mark.parametrize("name", [name for name in plans.files() if name.endswith(".svg")])
def test_a_drawing_is_at_true_scale(name):
    sheet = ElementTree.parse(plans.FOLDER / name).getroot()
    _, _, width, height = sheet.get("viewBox").split()
    assert (sheet.get("width"), sheet.get("height")) == (f"{width}mm", f"{height}mm")


@pytest.mark.parametrize("pieces", [plans.top(), plans.cover(TOP), plans.box(), plans.chute()])
def test_parts_fit_their_pieces_and_pieces_do_not_overlap_on_a_sheet(pieces):
    assert [fault for piece in pieces for fault in misfits(piece)] == []
    placed = [Shape("", "cut", x, y, it.w, it.h) for it, x, y in plans.laid_out(pieces, 600, 6)]
    assert all(distance(one, other) > 5.9 for n, one in enumerate(placed) for other in placed[:n])


@pytest.mark.parametrize(
    ("shape", "fault"),
    [
        (Shape("cup", "over", 300, 0, 80), "too near the buzzer 6"),
        (Shape("hole", "cut", 0, 395, 10), "too near the edge"),
        (Shape("supply", "under", 150, 60, 60, 30), "too near the Pi"),
    ],
)
def test_a_misfit_is_named(shape, fault):
    [found] = misfits(replace(TOP, shapes=(*TOP.shapes, shape)))
    assert fault in found


def test_every_seat_is_as_far_from_the_pad_and_from_its_neighbours():
    [cover], seats = named(TOP, "pad cover"), [(it.x, it.y) for it in named(TOP, "hole")]
    assert [math.dist(seat, (cover.x, cover.y)) for seat in seats] == pytest.approx([340] * 6)
    assert [math.dist(seats[n], seats[n - 1]) for n in range(6)] == pytest.approx([340] * 6)


@pytest.mark.parametrize("piece", [TOP, LID], ids=["top", "box"])
def test_the_screen_is_held_and_no_metal_or_pile_is_near_the_reader(piece):
    [reader], [window] = named(piece, "RC522"), named(piece, "screen window")
    [screen] = [shape for shape in piece.shapes if shape.name == "screen"]
    assert window.w < screen.w and window.h < screen.h
    assert all(distance(bolt, screen) > 0 for bolt in named(piece, "screen bolt"))
    near = [screen, *named(piece, "screen bolt"), *named(piece, "Pi"), *named(piece, "pile")]
    assert min(distance(reader, other) for other in near) >= 40


def test_the_cover_closes_the_underside_but_lets_a_hand_reach_the_pi():
    base, *skirts = plans.cover(TOP)
    assert base.w < TOP.w, "a spill must drip clear"
    assert sum(it.w * it.count for it in skirts) > math.pi * base.w
    assert all(plans.margin(it, base) > 0 for it in TOP.shapes)
    [hand], [pi] = named(base, "hand hole"), named(TOP, "Pi")
    assert (hand.x, hand.y) == (pi.x, pi.y) and min(hand.w - pi.w, hand.h - pi.h) >= 60
    for drain, button in zip(named(base, "drain"), named(TOP, "hole"), strict=True):
        assert distance(drain, button) < 0


def test_the_readers_leads_are_short_enough_for_spi():
    assert plans.leads(TOP)["RC522"] < 300


@pytest.mark.parametrize("thickness", [3, 6, 12])
def test_the_boxs_walls_close_and_clear_what_hangs_from_its_lid(thickness):
    box = {piece.name: piece for piece in plans.box(thickness=thickness)}
    floor = box["Floor"]
    assert (box["Back"].w + 2 * thickness, box["Side"].w) == (floor.w, floor.h)
    inside = replace(floor, w=floor.w - 2 * thickness, h=floor.h - 2 * thickness)
    assert all(plans.margin(shape, inside) > 0 for shape in box["Lid"].shapes)


def test_the_chute_takes_a_sleeved_card_and_stands_clear_of_the_tops_parts():
    side, ramp, floor, *_ = plans.chute()
    assert plans.SLEEVE[0] < ramp.w < floor.w
    lip_x, lip_y = plans.rod(max(plans.SLOPES), -10)
    assert side.w / 2 - 3 - lip_x > plans.SLEEVE[1], "the tray is too short"
    assert side.h / 2 - 3 - lip_y > 36 * 0.7, "36 sleeved cards would block the ramp"
    standing = Shape("chute", "over", 0, -floor.shapes[0].y, floor.w + 6, floor.h)
    assert min(distance(standing, it) for it in named(TOP, "spill") + named(TOP, "buzzer")) > 5


def test_a_dull_card_slides_and_a_thrown_slick_one_is_read_with_a_wide_margin():
    slick, dull = plans.FRICTION
    assert plans.pass_seconds(plans.SLOPE, dull) < 0.5
    quickest = plans.pass_seconds(plans.SLOPE, slick, plans.TOSS)
    assert quickest > 4 * shortest_pass(100)
    assert missed_passes(quickest, 300, lose_one_in=17) == 0


def test_a_pass_takes_the_time_that_small_steps_give():
    way, speed, seconds = plans.SLEEVE[1] / 2, 300, 0
    while way < plans.AERIAL + plans.RANGE / 2:
        speed += 9810 * (0.5 - 0.25 * math.sqrt(3) / 2) * 1e-5
        way += speed * 1e-5
        seconds += 1e-5 * (way > plans.AERIAL - plans.RANGE / 2)
    assert plans.pass_seconds(30, 0.25, 0.3) == pytest.approx(seconds, abs=1e-4)


def test_another_screen_gets_its_own_plans_unless_it_does_not_fit(tmp_path):
    def run(screen):
        return CliRunner().invoke(plans.main, ["--out", str(tmp_path), "--screen", *screen.split()])

    refused = run("360 230 344 194")
    assert (refused.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "too near the spill guard" in refused.output
    assert run("165 110 154 86").exit_code == 0
    assert "158 × 90" in (tmp_path / "dimensions.md").read_text("utf-8")
