import json

from py_maths import load_game, parse_game, play_round
from py_maths.apps.rgs.verification import is_genuine, verdict_on
from tests.promises import released_games, sample

GAME = load_game("hold-and-win")


def test_rounds_stored_by_the_first_release_verify_though_today_they_have_more_fields():
    records = released_games()["hold-and-win"]["rounds"]
    with_fewer_fields = [
        record
        for record in records
        if record != play_round(GAME, bet=record["bet"], lines=record["lines"], seed=record["seed"])
    ]
    assert with_fewer_fields
    assert all(is_genuine(GAME, record) for record in records)


def test_an_event_may_not_lose_a_field_that_it_has_always_had():
    record = play_round(GAME, seed=1)
    del record["events"][0]["grid"]
    assert not is_genuine(GAME, record)


def test_a_round_from_before_a_correction_verifies_and_says_so():
    stored = sample("split-coin-rounds-1.json.xz")
    game = parse_game(json.dumps(stored["game"]))
    staked = [record for record in stored["rounds"] if record["scenario"] is None]
    verdicts = [verdict_on(game, record, (record["bet"], record["win"])) for record in staked]
    assert all(verdict.verified for verdict in verdicts)
    assert {verdict.predates is None for verdict in verdicts} == {True, False}
    assert not verdict_on(game, staked[0], (staked[0]["bet"], staked[0]["win"] + 1)).verified
