"""Several RTPs of one game, the rest of a target's keys, and a target that is missed."""

import json
from collections import Counter
from difflib import SequenceMatcher

import pytest
from typer.testing import CliRunner

from py_maths import GameFileError, InputError, TargetMissedError, generate, generate_family, par_sheet
from py_maths.apps.cli import app
from tests.maths.designers_rules import assert_no_glaring_flaw, runs_round
from tests.maths.support import game_of

PAYS = {"Seven": 150, "Bar": 60, "Bell": 25, "Plum": 14, "Lemon": 8, "Cherry": 5}
COUNTS = {"Seven": 3, "Bar": 4, "Bell": 6, "Plum": 8, "Lemon": 10, "Cherry": 12, "Star": 2}
FRUIT = {
    "format": 1,
    "name": "Fruit",
    "rows": 2,
    "symbols": {name: {} for name in COUNTS},
    "reel_counts": [COUNTS] * 3,
    "paylines": [[0, 0, 0]],
    "pays": [{"symbol": name, "mode": "line", "pay": {"3": 2 * pay}} for name, pay in PAYS.items()],
    "bonuses": {
        "pick": {"kind": "pick", "trigger": {"symbol": "Star", "count": 3}, "prizes": [20, 80], "picks": 1}
    },
    "modes": {"buy": {"cost": 50, "bonus": "pick"}},
}
STRIPS = [list(strip.symbols) for strip in game_of(FRUIT).base.strips]
LAID = {key: value for key, value in FRUIT.items() if key != "reel_counts"} | {"reels": STRIPS}
COINS = LAID | {
    "pays": [{"symbol": "Cherry", "mode": "line", "pay": {"3": 20}}],
    "modes": {},
    "bonuses": {
        "hold": {
            "kind": "hold_and_win",
            "trigger": {"symbol": "Star", "count": 2},
            "symbol_weights": {"Star": 1, "Plum": 10},
            "coin_values": [1, 30],
            "coin_value_weights": [20, 1],
        }
    },
}


def sheet_of(document):
    return par_sheet(game_of(document), brief=True)


def tuned(document, rtp, **target):
    return json.loads(generate(json.dumps(document), rtp=rtp, target=target))


def stops_changed(one, other):
    matchers = (
        SequenceMatcher(None, *pair, autojunk=False)
        for pair in zip(one["reels"], other["reels"], strict=True)
    )
    edits = [edit for matcher in matchers for edit in matcher.get_opcodes() if edit[0] != "equal"]
    return sum(max(end - start, other_end - other_start) for _, start, end, other_start, other_end in edits)


def test_a_family_is_one_game_at_each_rtp():
    start = tuned(FRUIT, 0.96, tolerance=0.001)
    members = list(generate_family(json.dumps(start), [0.92, 0.96, 0.945, 0.92]))
    files = [json.loads(member.text) for member in members]

    assert [member.rtp for member in members] == [0.96, 0.945, 0.92]
    for member, file, before in zip(members, files, [start, *files], strict=False):
        sheet = sheet_of(file)
        assert sheet["rtp"] == pytest.approx(member.rtp, abs=0.001)
        assert file == start | {"reels": file["reels"], "target": {"rtp": member.rtp, "tolerance": 0.001}}
        assert member.figures["modes"]["buy"]["rtp"] == pytest.approx(sheet["modes"]["buy"]["rtp"])
        assert stops_changed(before, file) <= 8
    assert files[0] == start


@pytest.mark.parametrize(("low", "high"), [(1.25, 1.3), (0.8, 0.85)])
def test_sigma_is_steered_into_its_bounds(low, high):
    start = tuned(FRUIT, 0.96, tolerance=0.001)
    sigma = sheet_of(start)["sigma"]
    sheet = sheet_of(tuned(start, 0.96, sigma_min=low * sigma, sigma_max=high * sigma))

    assert low <= sheet["sigma"] / sigma <= high
    assert sheet["rtp"] == pytest.approx(0.96, abs=0.001)


def test_return_is_handed_to_the_coins_for_a_sigma_that_the_strips_cannot_give():
    before = sheet_of(COINS)
    wanted = {"change": ["strips", "coin_weights"], "keep": ["Star"], "sigma_min": before["sigma"] * 1.1}
    sheet = sheet_of(tuned(COINS, before["rtp"], **wanted))

    assert sheet["sigma"] >= wanted["sigma_min"]
    assert sheet["rtp"] == pytest.approx(before["rtp"], abs=0.00005)
    assert sheet["bonuses"]["hold"]["mean_win"] > 1.1 * before["bonuses"]["hold"]["mean_win"]


def test_kept_symbols_have_the_same_counts_on_every_strip_that_moves():
    free = {"kind": "free_spins", "trigger": {"chance": 0.02}, "spins": 5, "reels": STRIPS}
    before = LAID | {"bonuses": {"free": free}, "modes": {}}
    file = tuned(before, 0.8, keep=["Seven", "Cherry"], change=["strips", "bonus_strips"])

    assert sheet_of(file)["rtp"] == pytest.approx(0.8, abs=0.00005)
    for strips in (file["reels"], file["bonuses"]["free"]["reels"]):
        assert strips != STRIPS
        assert [(strip.count("Seven"), strip.count("Cherry")) for strip in strips] == [(3, 12)] * 3


def test_with_every_symbol_kept_nothing_moves_and_no_strip_is_doubled():
    with pytest.raises(TargetMissedError) as missed:
        tuned(LAID, sheet_of(LAID)["rtp"] + 0.001, keep=list(COUNTS))
    assert [Counter(strip) for strip in json.loads(missed.value.nearest.text)["reels"]] == [COUNTS] * 3


def test_the_nearest_game_has_the_rtp_where_a_bound_cannot_be_had():
    with pytest.raises(TargetMissedError, match=r"target\.sigma_max is 1, but") as missed:
        tuned(LAID, 0.9, sigma_max=1, tolerance=0.002)
    sheet = sheet_of(json.loads(missed.value.nearest.text))

    assert missed.value.nearest.misses == [
        f"target.sigma_max is 1, but the nearest strips give {sheet['sigma']:g}"
    ]
    assert sheet["rtp"] == pytest.approx(0.9, abs=0.002)
    assert sheet["sigma"] < 0.8 * sheet_of(LAID)["sigma"]


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ({"keep": ["Bel"]}, r"target.keep\[0\]: 'Bel' is not in `symbols`. Did you mean 'Bell'"),
        ({"sigma_min": 5, "sigma_max": 4}, "target.sigma_min: is above `sigma_max`"),
        ({"tolerance": 0}, "target.tolerance"),
        ({"sigma_max": float("inf")}, "target.sigma_max"),
    ],
)
def test_a_wrong_target_is_refused_in_a_file_and_beside_one(target, message):
    with pytest.raises(GameFileError, match=message):
        game_of(LAID | {"target": target})
    with pytest.raises(GameFileError, match=message):
        tuned(LAID, 0.9, **target)


class TestStripsLookLikeADesigners:
    @pytest.mark.parametrize("rtp", [0.6, 3])
    def test_from_a_target_alone_however_far_off(self, rtp):
        bare = {key: value for key, value in LAID.items() if key != "reels"}
        (member,) = generate_family(json.dumps(bare), [rtp], target={"tolerance": 0.01})
        assert_no_glaring_flaw(json.loads(member.text)["reels"], {})

    def test_from_counts_that_are_mostly_one_symbol(self):
        file = tuned(FRUIT | {"reel_counts": [COUNTS | {"Cherry": 70}] * 3}, 0.96, tolerance=0.01)
        assert_no_glaring_flaw(file["reels"], {})

    def test_from_sorted_strips_whose_longest_run_wraps_round(self):
        symbols = LAID["symbols"] | {"Bar": {"stack": 2}}
        strips = [(in_order := sorted(strip))[15:] + in_order[:15] for strip in STRIPS]
        free = {"kind": "free_spins", "trigger": {"symbol": "Star", "count": 2}, "spins": 3, "reels": strips}
        before = LAID | {"symbols": symbols, "reels": strips, "bonuses": {"free": free}, "modes": {}}
        file = tuned(before, 0.96, tolerance=0.01, change=["strips", "bonus_strips"])

        # A trigger symbol's run is its designer's stack, with or without the key.
        assert_no_glaring_flaw([*file["reels"], *file["bonuses"]["free"]["reels"]], {"Bar": [2], "Star": [2]})

    def test_a_pair_that_was_laid_by_hand_stays_a_pair(self):
        strips = [[*(name for name in strip if name != "Seven"), "Seven", "Seven"] for strip in STRIPS]
        file = tuned(LAID | {"reels": strips}, 0.9, tolerance=0.01)
        assert {
            length for strip in file["reels"] for name, length in runs_round(strip) if name == "Seven"
        } == {2}


class TestTheCommand:
    @pytest.fixture
    def run(self, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        (tmp_path / "fruit-90.json").write_text(
            json.dumps(LAID | {"target": {"rtp": 0.9, "tolerance": 0.002}})
        )

        def run(*options):
            return (
                CliRunner()
                .invoke(app, ["generate", "fruit-90.json", *options], catch_exceptions=False)
                .stdout
            )

        return run

    def written(self, folder):
        return {path.name: json.loads(path.read_text())["target"] for path in folder.iterdir()}

    def test_writes_a_file_for_each_rtp_and_reports_its_modes(self, run, tmp_path):
        told = run(
            "--rtp=0.96", "--rtp=0.945", "--rtp=0.96", "--keep=Seven,Bar", "--sigma-max=50", "-o", "new/out"
        )
        target = {"tolerance": 0.002, "keep": ["Seven", "Bar"], "sigma_max": 50}
        assert self.written(tmp_path / "new/out") == {
            "fruit-96.json": {"rtp": 0.96, **target},
            "fruit-94.5.json": {"rtp": 0.945, **target},
        }
        assert told.count("Mode buy: returns") == 2

        run("--rtp=0.57", "--tolerance=0.05", "-o", "new/out")
        assert self.written(tmp_path / "new/out")["fruit-57.json"]["tolerance"] == 0.05

    def test_a_miss_loses_no_other_member_and_keep_best_writes_it_too(self, run, tmp_path):
        options = ("--rtp=0.9", "--rtp=0.1", "--keep=Seven,Bar,Bell,Plum,Star", "-o", "out")
        with pytest.raises(
            InputError, match=r"fruit-10.json was not written.*target.rtp is 10%.*--keep-best"
        ):
            run(*options)
        assert list(self.written(tmp_path / "out")) == ["fruit-90.json"]

        told = run(*options, "--keep-best")
        nearest = sheet_of(json.loads((tmp_path / "out/fruit-10.json").read_text()))["rtp"]
        assert f"misses its target: target.rtp is 10%, but the nearest strips give {nearest * 100:g}%" in told

    @pytest.mark.parametrize(
        ("options", "message"),
        [
            (["--rtp=0.96", "--rtp=0.94", "-o", "x.json"], "Give -o a directory"),
            (["--rtp=0.96", "--rtp=94", "-o", "out"], "0.96 for 96%"),
            (["--rtp=0.96", "-o", "fruit-90.json/out/"], "Cannot write"),
            (["--keep=Sven", "-o", "out/"], "Did you mean 'Seven'"),
        ],
    )
    def test_a_slip_is_refused_before_anything_is_written(self, run, tmp_path, options, message):
        with pytest.raises(InputError, match=message):
            run(*options)
        assert [path.name for path in tmp_path.iterdir()] == ["fruit-90.json"]
