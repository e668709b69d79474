"""What is really painted on the canvas."""

import json
from itertools import combinations, product

import pytest

from e2e.player.support import by_cell, game_text, maths, pack, seed_where
from e2e.slot_page import SlotPage
from e2e.stage.pixels import UNLIKE, assert_pixels_match, difference, mosaics

COUNT_DRAWING = """async () => {
    let drawn = 0;
    document.querySelector("canvas").getContext("2d").drawImage = () => drawn++;
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    return drawn;
}"""

WOLVES = [
    "MoonWolf",
    "GreyWolf",
    "WhiteWolf",
    "Idol1",
    "Idol2",
    "Ace",
    "King",
    "Queen",
    "Jack",
    "Ten",
    "Nine",
]


def plain_game(names, reels, rows):
    """A game with no theme, whose stops (0, 0, …) show each of its symbols."""
    height = rows if isinstance(rows, int) else max(rows)
    turned = [col * height % len(names) for col in range(reels)]
    return json.dumps(
        {
            "format": 1,
            "name": "Plain",
            "rows": rows,
            "symbols": {name: {} for name in names},
            "reels": [names[by:] + names[:by] for by in turned],
            "paylines": [[0] * reels],
            "pays": [{"symbol": name, "mode": "line", "pay": {"3": 5}} for name in names],
        }
    )


def is_quiet(record):
    return record["win"] == 0 and not record["events"][0]["coins"]


def test_held_coins_stay_put_while_the_columns_spin_behind_them(page, site_url):
    # Reduced motion leaves out the sparks and sheen that would pass over the coins.
    page.emulate_media(reduced_motion="reduce")
    slot = SlotPage(page, site_url).open(speed="turbo")
    slot.begin(scenario="no-new-coins", seed=1)
    held = by_cell(slot.advance_to("hold_start")["coins"])
    before = mosaics(page)

    page.evaluate("() => { slot.next() }")
    page.wait_for_function("slot.screen().spinningReels.length > 0")
    during = mosaics(page)
    assert by_cell(slot.screen()["coins"]) == held
    assert all(during[cell] == before[cell] for cell in held)
    assert any(during[cell] != before[cell] for cell in before.keys() - held.keys())
    for coin, blank in product(held, before.keys() - held.keys()):
        assert difference(before[coin], before[blank]) > UNLIKE


@pytest.mark.parametrize(
    ("names", "reels", "rows"),
    [(WOLVES, 5, 4), ([f"S{number}" for number in range(70)], 10, 12)],
    ids=["four rows", "the largest board"],
)
def test_a_game_with_no_theme_has_distinct_symbols(page, site_url, names, reels, rows):
    slot = SlotPage(page, site_url).open(pack("game", plain_game(names, reels, rows)), speed="instant")
    grid = slot.spin(script={"stops": [0] * reels})["events"][0]["grid"]
    pictures = {grid[col][row]: mosaic for (col, row), mosaic in mosaics(page).items()}
    assert set(pictures) == set(names)
    for one, other in combinations(names, 2):
        assert difference(pictures[one], pictures[other]) > UNLIKE, (one, other)


@pytest.mark.parametrize(("width", "height", "ratio"), [(320, 568, 2), (568, 320, 3), (1920, 1080, 2)])
def test_the_board_is_sharp_and_whole_on_any_screen(new_context, site_url, width, height, ratio):
    page = new_context(viewport={"width": width, "height": height}, device_scale_factor=ratio).new_page()
    slot = SlotPage(page, site_url).open(game="mystery-ways", wait=False)
    page.wait_for_function("slot.screen().cells.length > 0")
    size = page.evaluate("({width, clientWidth} = document.querySelector('canvas'), [width, clientWidth])")
    cells = [cell for column in slot.screen()["cells"] for cell in column]
    assert size[0] == size[1] * ratio
    assert len(cells) == sum(maths("describe", game=game_text("mystery-ways"))["rows"])
    for cell in cells:
        assert 0 <= cell["x"] <= width - cell["width"]
        assert 0 <= cell["y"] <= height - cell["height"]
        assert cell["height"] > min(width, height) / 10


def test_reels_land_on_the_board_in_the_record_and_then_the_stage_draws_nothing(page, site_url):
    slot = SlotPage(page, site_url).open()
    seed = seed_where(is_quiet)
    slot.begin(seed=seed)
    spinning = mosaics(page)
    assert_pixels_match(page, slot.next()["grid"])
    assert mosaics(page) != spinning
    slot.finish()

    page.emulate_media(reduced_motion="reduce")
    slot.begin(seed=seed)
    assert mosaics(page) == mosaics(page)
    assert slot.screen()["spinningReels"] == [0, 1, 2, 3, 4]
    assert_pixels_match(page, slot.next()["grid"])
    slot.finish()
    mosaics(page)
    assert page.evaluate(COUNT_DRAWING) == 0
