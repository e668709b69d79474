"""`check_round` passes the real page, and fails one that is wrong."""

import json

import pytest
from PIL import Image
from playwright.sync_api import Error

from e2e.kit.support import COIN_ERROR, WRONG_COIN, spoil
from e2e.player.support import events_of, game_text, maths, pack, with_modes
from e2e.stage.pixels import mosaics
from py_maths.testing import RoundMismatchError

ROUND = {"scenario": "no-new-coins", "seed": 2}


def has(*event_types):
    return lambda record: all(events_of(record, event_type) for event_type in event_types)


def has_a_multiplied_collect(record):
    wins = (win for event in events_of(record, "wins") for win in event["wins"])
    return any(win["mode"] == "collect" and win["factors"] for win in wins)


def round_where(holds, game, scenario):
    records = (maths("play", game=game_text(game), scenario=scenario, seed=str(seed)) for seed in range(100))
    return next(filter(holds, records))


@pytest.mark.parametrize(
    ("game", "scenario", "holds"),
    [
        pytest.param(*case, id=case[0])
        for case in [
            ("link", "nested", has("giant", "hold_respin")),
            ("strike", "special:Strike", has("hold_special", "hold_leave")),
            ("special-coins", "unlock", has("hold_special", "hold_unlock")),
            ("cash-collect", "meter", has_a_multiplied_collect),
            ("walking-wilds", "bonus", has("walk_join")),
            ("free-spins-and-pick", "bonus:chests", has("pick")),
            ("tumble", "bonus", has("cascade", "bombs")),
            ("variable-ways", "bonus", has("cascade")),
        ]
    ],
)
def test_the_screen_follows_the_maths_through_a_bonus(slot, game, scenario, holds):
    record, cells = round_where(holds, game, scenario), {}

    def check_the_rest(_record, index):
        event, screen = record["events"][index], slot.screen()
        cells[event["type"]] = screen["cells"]
        assert event["type"] != "hold_end" or screen["cells"] == cells["trigger"]
        assert all(
            win["coins"] == screen["coins"] for win in event.get("wins", ()) if win["mode"] == "collect"
        )

    slot.open(game=game, speed="instant")
    assert slot.check_round(scenario=scenario, seed=record["seed"], after_event=check_the_rest) == record
    assert "round_end" in cells


def test_an_animated_buy_passes_with_the_last_of_the_money_and_a_bad_option_is_refused(slot):
    game = json.loads(with_modes()) | {"max_win": 30}
    slot.open(pack("game", json.dumps(game)), clock="manual", speed="turbo", balance=2500, lang="de")
    record = slot.check_round(mode="buy", scenario="max-win", seed=1)
    assert any(event.get("awaits_count_up") for event in record["events"])
    assert slot.state()["balance"] == 3000
    with pytest.raises(Error, match="bye"):
        slot.check_round(mode="bye")


def test_a_page_that_paints_a_wrong_coin_fails(slot, tmp_path):
    slot.open(speed="instant", clock="manual").begin(**ROUND)
    coins = slot.advance_to("hold_start")["coins"]
    wrong = [coin for coin in coins if coin["col"] == 0]
    honest = mosaics(slot.page)

    spoil(slot.page, WRONG_COIN)
    slot.pictures = tmp_path
    with pytest.raises(RoundMismatchError) as raised:
        slot.open(speed="instant", clock="manual").check_round(**ROUND)
    painted = mosaics(slot.page)
    assert {cell for cell in honest if painted[cell] != honest[cell]} == {(0, coin["row"]) for coin in wrong}
    row, value = wrong[0]["row"], wrong[0]["value"]
    assert "(hold_start)" in str(raised.value)
    assert f'coins at col 0, row {row}: the page has {{"value": {value + COIN_ERROR}}}' in str(raised.value)
    [picture] = tmp_path.iterdir()
    assert Image.open(picture).size == (1280, 720)
    assert str(picture) in str(raised.value)


def on_trigger(statement):
    return f"slot.on('trigger', () => {{ {statement} }})"


def in_records(old, new):
    return f"{{ const {{parse}} = JSON; JSON.parse = text => parse(text.replace({old!r}, {new!r})) }}"


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (
            on_trigger("document.querySelector('[data-meter=balance]').textContent = '$5'"),
            "the balance meter",
        ),
        (on_trigger("document.querySelector('canvas').style.translate = '60vw'"), "not wholly on the screen"),
        (
            in_records('"respins_left": 2', '"respins_left": 5'),
            "respins_left: the page has 5, the maths has 2",
        ),
        (on_trigger("slot.next = () => new Promise(() => {})"), "The next event was not shown in 3 s"),
    ],
    ids=["a meter", "the layout", "the record", "a stall"],
)
def test_any_other_fault_fails(slot, fault, complaint):
    slot.open(speed="instant").page.evaluate(f"() => {{ {fault} }}")
    slot.pictures, slot.patience_ms = None, 3000 if "3 s" in complaint else slot.patience_ms
    with pytest.raises(RoundMismatchError, match=complaint) as raised:
        slot.check_round(**ROUND)
    assert raised.value.evidence.seed == "2"
