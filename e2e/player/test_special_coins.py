"""A whole bonus of each modern hold-and-win game, compared with the maths after every event."""

import pytest

from e2e.player.support import OPENING_BALANCE, events_of, game_text, maths


def round_with(game, scenario, event_types):
    """The first round of the scenario that has all these types of event, and its seed."""
    for seed in range(1, 100):
        record = maths("play", game=game_text(game), scenario=scenario, seed=str(seed))
        if all(events_of(record, event_type) for event_type in event_types):
            return record, seed
    raise LookupError(f"No round of {scenario} has {event_types}.")


def assert_shows_held_coins(screen, event, rows):
    assert screen["coins"] == event["coins"]
    assert screen["respinsLeft"] == event["respins_left"]
    assert [len(column) for column in screen["grid"]] == [len(column) for column in screen["cells"]] == rows
    if "grid" in event:
        assert screen["grid"] == event["grid"]
    for coin in (*event["coins"], *event.get("new_specials", ())):
        assert screen["grid"][coin["col"]][coin["row"]] == coin.get("symbol", "Coin")


@pytest.mark.parametrize(
    ("game", "scenario", "event_types"),
    [
        ("link", "nested", ("giant", "hold_respin")),
        ("strike", "special:Strike", ("hold_special", "hold_leave")),
        ("special-coins", "unlock", ("hold_special", "hold_unlock")),
    ],
    ids=["link", "strike", "special-coins"],
)
def test_every_coin_on_screen_is_the_maths_own(slot, game, scenario, event_types):
    record, seed = round_with(game, scenario, event_types)
    slot.open(game=game, speed="instant").begin(scenario=scenario, seed=seed)
    own_rows = rows = [len(column) for column in record["events"][0]["grid"]]
    at_trigger = None
    for event in record["events"]:
        assert slot.next() == event
        screen = slot.screen()
        if event["type"] == "trigger":
            at_trigger, rows = screen, own_rows
        elif event["type"] == "hold_end":
            assert (screen["respinsLeft"], screen["cells"]) == (None, at_trigger["cells"])
            if at_trigger["spinsLeft"] is not None:
                assert screen == at_trigger
        elif event["type"].startswith("hold_"):
            rows = event.get("rows", rows)
            assert_shows_held_coins(screen, event, rows)
        elif "coins" in event:
            assert (screen["grid"], screen["coins"]) == (event["grid"], event["coins"])
    assert slot.state()["balance"] == OPENING_BALANCE - record["bet"] + record["win"]
