"""Game files with the newer boards: their refusals and warnings, their rules, and rounds to order."""

import pytest

from py_maths import GameFileError, InputError, load_game, play_round
from py_maths.loading.idle import idle_settings
from py_maths.presentation.quote import quote
from tests.maths.support import events, game_of, known

TUMBLE, ROWS, BOTH, CLUSTER = (
    known(f"boards/{name}") for name in ("tumble", "variable_rows", "both_ways", "cluster")
)
HOLD = {
    "kind": "hold_and_win",
    "trigger": {"symbol": "Star", "count": 3},
    "symbol_weights": {"Star": 1, "Ace": 9},
}
WALK = {"kind": "walking_wilds", "trigger": {"symbol": "Wild", "count": 1}}
STEPS = [{"kind": "transform", "from": "Ten", "to": "Ace"}]
FREE = {"kind": "free_spins", "trigger": {"symbol": "Ace", "count": 3}, "spins": 1, "retrigger": "none"}
LONG_STRIPS = [strip * 3 for strip in TUMBLE["reels"]]


def with_symbol(document, name, **keys):
    return document | {"symbols": document["symbols"] | {name: document["symbols"].get(name, {}) | keys}}


def with_bonus(document, bonus, **keys):
    return document | {"bonuses": {"b": bonus | keys}}


def with_pay(document, **pay):
    return document | {"pays": [{"pay": {"3": 1}, **pay}, *document["pays"]]}


@pytest.mark.parametrize(
    ("document", "beginning"),
    [
        (TUMBLE | {"steps": STEPS}, "steps: steps cannot go with `cascade`"),
        (with_bonus(TUMBLE, FREE, steps=STEPS), "bonuses.b.steps: steps cannot go with `cascade`"),
        (with_symbol(TUMBLE, "Wild", expand=[1]), "symbols.Wild.expand: an expanding wild cannot"),
        (
            with_symbol(TUMBLE, "Star", values=[{"prize": 1, "weight": 1}]),
            "symbols.Star.values: a valued coin",
        ),
        (with_bonus(TUMBLE, FREE, expanding_symbol={"Ace": 1}), "bonuses.b.expanding_symbol: an expanding"),
        (with_bonus(TUMBLE, HOLD), "bonuses.b.kind: a `hold_and_win` bonus cannot go with `cascade`"),
        (with_bonus(TUMBLE, WALK), "bonuses.b.kind: a `walking_wilds` bonus cannot go with `cascade`"),
        (
            with_symbol(ROWS, "Ten", bomb=[{"factor": 2, "weight": 1}]),
            "symbols.Ten.bomb: this needs cascades",
        ),
        (
            with_symbol(TUMBLE, "Bomb", bomb=[{"factor": 2, "weight": 0}]),
            "symbols.Bomb.bomb: every weight is",
        ),
        (with_bonus(ROWS, FREE, keep_multiplier=True), "bonuses.b.keep_multiplier: this needs cascades"),
        (with_bonus(ROWS, FREE, cascade_multipliers=[2]), "bonuses.b.cascade_multipliers: this needs"),
        (ROWS | {"paylines": [[0, 0, 0]]}, "paylines: paylines cannot go with `row_weights`"),
        (with_bonus(ROWS, HOLD), "bonuses.b.kind: a `hold_and_win` bonus cannot go with `row_weights`"),
        (with_bonus(ROWS, WALK), "bonuses.b.kind: a `walking_wilds` bonus cannot go with `row_weights`"),
        (with_pay(ROWS, symbol="Ace", mode="cluster"), "pays[0].mode: clusters need reels of one height"),
        (with_bonus(ROWS, FREE, pay_mode="cluster"), "bonuses.b.pay_mode: clusters need reels of one height"),
        (CLUSTER | {"rows": [3, 3, 2, 3]}, "pays[0].mode: clusters need reels of one height"),
        (ROWS | {"row_weights": {"5": 1}}, "row_weights.5: a reel is at most as tall as `rows`"),
        (ROWS | {"row_weights": {"0": 1}}, "row_weights: every key here must be a height from 1 to 12"),
        (ROWS | {"row_weights": {"2": 0}}, "row_weights: every weight is zero"),
        (ROWS | {"row_weights": [{"2": 1}]}, "row_weights: has 1 entries"),
        (ROWS | {"wild_multipliers": "add"}, 'pays[0].mode: `wild_multipliers` is "add"'),
        (with_bonus(BOTH, FREE, pay_mode="line"), "bonuses.b.pay_mode: an entry of `pays` has `symbols`"),
        (with_pay(BOTH, symbols=["Ace", "Ten"], mode="scatter"), "pays[0].symbols: only a `line` entry"),
        (
            with_pay(BOTH, symbols=["Ace", "Ten"], symbol="Ace", mode="line"),
            "pays[0].symbols: this stands in",
        ),
        (
            with_pay(BOTH, symbols=["Ace", "Tem"], mode="line"),
            "pays[0].symbols[1]: 'Tem' is not in `symbols`",
        ),
        (with_pay(BOTH, symbols=["Bar2", "Bar1"], mode="line"), "pays[6]: 'Bar1' / 'Bar2' already has"),
        (with_pay(BOTH, mode="line"), "pays[0]: the key `symbol` is missing"),
        (CLUSTER | {"reels": [["Ace"] * 3] * 4}, "cascade: A spin cascades for 1,000 boards"),
        (CLUSTER | {"reels": [["Ace"] * 99] * 4}, "cascade: A spin cascades for 1,000 boards"),
        (with_bonus(TUMBLE, FREE, reels=[["Ace"]] * 4), "bonuses.b: A spin cascades for 1,000 boards"),
        (
            with_bonus(
                with_symbol(TUMBLE, "Moon") | {"reels": LONG_STRIPS},
                FREE,
                trigger={"symbol": "Moon", "count": 1},
            ),
            "bonuses.b.trigger: this trigger can never land",
        ),
        (
            with_bonus(
                TUMBLE | {"reels": LONG_STRIPS},
                FREE,
                trigger={"symbol": "Star", "count": 1},
                spins=9,
                retrigger="trigger",
            ),
            "bonuses.b: this bonus would not end",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_place_and_the_reason(document, beginning):
    with pytest.raises(GameFileError) as refusal:
        game_of(document)
    assert str(refusal.value).startswith(beginning)


def test_a_buy_that_no_spin_is_seen_to_start_is_refused(monkeypatch):
    monkeypatch.setattr("py_maths.loading.cascade_checks._MOST_TRIES_AT_A_BUY", 500)
    mode = {"cost": 9, "bonus": "free", "reels": [["Ace", "King", "Ten", "Nine", "Bomb"]] * 4}
    document = TUMBLE | {"pays": TUMBLE["pays"][:1], "modes": {"buy": mode}}
    with pytest.raises(GameFileError, match="none of 500 spins started this bonus"):
        game_of(document)


@pytest.mark.parametrize(
    ("document", "beginnings"),
    [
        (ROWS | {"direction": "both"}, ["direction: only lines pay both ways"]),
        (CLUSTER | {"cascade": {"scatters": "every_board"}}, ["cascade.scatters: nothing has a `scatter`"]),
        (with_symbol(CLUSTER, "Wild", multiplier=2), ["symbols.Wild.multiplier: it is in no line"]),
        (with_symbol(BOTH, "Ace", multiplier=0.5), ["symbols.Ace.multiplier: with `wild_multipliers` set"]),
        (BOTH, []),
        (TUMBLE, []),
    ],
)
def test_a_setting_with_no_effect_is_warned_of(document, beginnings):
    warnings = list(map(str, idle_settings(game_of(document))))
    assert [warning[: len(start)] for warning, start in zip(warnings, beginnings, strict=True)] == beginnings


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (
            TUMBLE,
            ["Lands with a multiplier of 2 or 5.", "×1 → ×2 → ×3", "kept from spin to spin", "last board"],
        ),
        (BOTH, ["from either end", "Any mix of Bar1 and Bar2", "Several add up."]),
        (CLUSTER, ["in clusters", "×1 → ×2 → ×4"]),
        (ROWS, ["from 1 to 4 symbols", "up to 48 ways"]),
    ],
)
def test_the_rules_explain_the_board(document, words):
    rules = " ".join(sentence for rule in quote(game_of(document))["rules"] for sentence in rule["sentences"])
    assert [each for each in words if each not in rules] == []


def test_a_script_can_fix_the_heights_the_stops_or_both():
    game = game_of(ROWS)

    def landing(seed, **script):
        spin = events(play_round(game, seed=seed, script=script), "spin")[0]
        return spin["stops"], list(map(len, spin["grid"])), spin["ways"]

    assert landing(1, stops=[11, 0, 5], heights=[3, 1, 4]) == ([11, 0, 5], [3, 1, 4], 12)
    assert {tuple(landing(seed, heights=[2, 4, 2])[1]) for seed in range(5)} == {(2, 4, 2)}
    assert len({landing(seed, stops=[1, 2, 3])[2] for seed in range(9)}) > 1
    with pytest.raises(InputError, match=r"Reel 1 is never 2 rows tall\. Use one of: 1, 3, 4"):
        landing(1, heights=[2, 2, 2])


@pytest.mark.parametrize("name", ["tumble", "variable-ways"])
def test_the_shipped_games_show_a_long_chain_and_their_max_win(name):
    game = load_game(name)
    for seed in range(2):
        chain = play_round(game, seed=seed, scenario="cascade")
        capped = play_round(game, seed=seed, scenario="max-win")
        assert max(event["board"] for event in events(chain, "cascade")) >= 5
        assert capped["win"] == game.max_win * capped["bet"]


def test_free_spins_whose_own_mode_removes_the_trigger_are_not_taken_for_endless():
    pays = [{"symbol": "Star", "mode": "scatter", "pay": {"1": 1}}]
    bonus = FREE | {"trigger": {"symbol": "Star", "count": 1}, "spins": 9, "retrigger": "trigger"}
    game = game_of(with_bonus(TUMBLE | {"reels": LONG_STRIPS, "pays": pays}, bonus, pay_mode="anywhere"))
    assert len(events(play_round(game, seed=1, scenario="bonus"), "free_spin")) == 9
