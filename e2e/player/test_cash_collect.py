"""A whole bonus of `cash-collect`, compared with the maths after every event."""

from playwright.sync_api import expect

from e2e.player.support import OPENING_BALANCE, dollars, events_of, game_text, maths

GAME = "cash-collect"


def collects(record):
    return [win for event in events_of(record, "wins") for win in event["wins"] if win["mode"] == "collect"]


def round_with_a_multiplied_collect():
    records = (maths("play", game=game_text(GAME), seed=str(seed), scenario="meter") for seed in range(100))
    return next(record for record in records if any(win["factors"] for win in collects(record)))


def test_every_value_and_the_meter_follow_the_maths(slot):
    record = round_with_a_multiplied_collect()
    slot.open(game=GAME, speed="instant").begin(scenario="meter", seed=record["seed"])
    expected = {"spinsLeft": None, "metered": None}
    for event in record["events"]:
        assert slot.next() == event
        match event:
            case {"type": "spin", "grid": grid, "coins": coins}:
                expected |= {"grid": grid, "coins": coins}
            case {"type": "free_start", "spins": spins}:
                expected |= {"spinsLeft": spins, "metered": 0}
            case {"type": "meter", "count": count, "spins_left": left}:
                expected |= {"spinsLeft": left, "metered": count}
            case {"spins_left": left}:
                expected |= {"spinsLeft": left}
            case {"type": "free_end"}:
                expected |= {"spinsLeft": None, "metered": None}
                if events_of(record, "trigger")[0].get("board_returns"):
                    expected |= {key: record["events"][0][key] for key in ("grid", "coins")}
        screen = slot.screen()
        assert {key: screen[key] for key in expected} == expected, event["type"]
        if event["type"] == "wins":
            assert all(win["coins"] == screen["coins"] for win in collects({"events": [event]}))
            assert slot.state()["win"] == event["round_win"]
    expect(slot.meter("balance")).to_have_text(dollars(OPENING_BALANCE - record["bet"] + record["win"]))
