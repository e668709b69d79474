"""Special coins, cash collect and the extras of free spins, against plain enumeration of random games."""

import json
from collections import Counter
from math import sqrt

import pytest

from py_maths import par_sheet, play_round, replay_round
from py_maths.pricing.sheet import rtp_split
from py_maths.pricing.tally import play_block
from tests.maths.plain_maths import PlainGame
from tests.maths.plain_rounds import capped_distribution
from tests.maths.random_coin_games import JACKPOT, MIXES, coin_game
from tests.maths.support import check_schema, figures, game_of

SEEDS = range(6)
WITH_SPREAD = [mix for mix in MIXES if mix != "walkers"]


@pytest.fixture(autouse=True)
def brief_estimates(monkeypatch):
    monkeypatch.setattr("py_maths.pricing.sampling._WORK", 20_000)


def may_be_estimated(document):
    """An aimed multiplier; or a retrigger on any win, where worthless coins are both collected and held."""
    bonuses = document["bonuses"].values()
    specials = [special for bonus in bonuses for special in bonus.get("specials", [])]
    coins = document["symbols"]["Coin"].get("values", [{"prize": 1}])
    return any("targets" in each and each["effect"] == "multiply" for each in specials) or (
        coins[0]["prize"] == 0
        and any(bonus.get("retrigger") == "any_win" for bonus in bonuses if "starts" in bonus)
    )


def with_cap_and_buy(seed, document):
    bought = next(
        name for name, figures in rtp_split(game_of(document))["bonuses"].items() if figures["probability"]
    )
    document = document | {"max_win": [6, 15, 40][seed % 3], "modes": {"buy": {"cost": 5, "bonus": bought}}}
    return document, game_of(document)


@pytest.mark.parametrize("mix", MIXES)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_returns_and_sigma_match_enumeration(seed, mix):
    document, game = coin_game(seed, mix)
    sheet, expected = par_sheet(game, brief=True), PlainGame(document).par()
    if "sigma" in sheet["estimated"]:
        assert mix == "walkers" or may_be_estimated(document)
        del expected["sigma"]

    assert not set(expected) & set(sheet["estimated"])
    assert {path: figures(sheet)[path] for path in expected} == pytest.approx(expected, rel=1e-9, abs=1e-12)
    assert sum(row["rtp"] for row in sheet["combinations"]) == pytest.approx(expected["base.rtp"])


@pytest.mark.parametrize("mix", WITH_SPREAD)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_capped_round_is_priced_and_played_as_enumeration_has_it(seed, mix, monkeypatch):
    monkeypatch.setattr("py_maths.bonuses.hold_and_win.exact.price._MOST_TERMS_WITH_MEMORY", 10**6)
    document, game = with_cap_and_buy(seed, coin_game(seed, mix)[0])
    mode = "buy" if seed % 2 else "base"
    sheet, expected = par_sheet(game, mode=mode), capped_distribution(document, mode)
    if sheet["round"]["simulated"]:
        assert may_be_estimated(document)
    else:
        found = {round(each["win"], 9): each["probability"] for each in sheet["round"]["distribution"]}
        assert {win: found.get(win, 0) for win in expected} == pytest.approx(expected, rel=1e-7, abs=1e-11)
        assert sheet["round"]["largest_win"] == max(expected)

    played, rounds, units = Counter(), 1_500, game.machine().units
    play_block(game, len(document["paylines"]), mode, seed, 0, rounds, played)
    assert {round(win / units, 9) for win in played} <= set(expected)
    for win, chance in expected.items():
        due = chance * rounds
        assert played[round(win * units)] == pytest.approx(due, abs=5 * sqrt(due) + 3), win


@pytest.mark.parametrize("mix", WITH_SPREAD)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_jackpots_odds_count_every_way_to_win_it(seed, mix):
    """With the jackpot worth a fortune, a round wins it just when it wins that much."""
    document, game = coin_game(seed, mix)
    sheet, fortune = par_sheet(game, brief=True), 10**8
    lists = [sheet.get("jackpots", []), *(bonus.get("jackpots", []) for bonus in sheet["bonuses"].values())]
    odds = next((each["odds"] for jackpots in lists for each in jackpots if each["name"] == "Mini"), None)
    enriched = json.loads(
        json.dumps(document), parse_int=lambda text: fortune if text == str(JACKPOT) else int(text)
    )
    chance = capped_distribution(enriched | {"max_win": fortune}, "base").get(fortune, 0)

    assert (1 / odds if odds else 0) == pytest.approx(chance, rel=1e-8, abs=1e-13)


@pytest.mark.parametrize("mix", MIXES)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_events_of_a_round_add_up_and_replay(seed, mix):
    _, game = with_cap_and_buy(seed, coin_game(seed, mix)[0])
    for round_seed in range(6):
        record = play_round(game, seed=round_seed, mode="buy")
        payments = [event for event in record["events"] if "round_win" in event]
        check_schema(record)

        assert sum(event["amount"] for event in payments) == record["win"]
        for event in payments:
            parts = [win["amount"] for win in event.get("wins", [])] + [
                coin["value"] for coin in event.get("collected", [])
            ]
            prizes = event.get("full_grid_prize", 0) + event.get("count_prize", 0)
            if event["type"] in ("wins", "hold_end"):
                assert sum(parts) + prizes == event.get("uncapped_amount", event["amount"])
        assert replay_round(game, record["draws"], mode="buy")["events"] == record["events"]
