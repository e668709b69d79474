import hashlib
import json
import re

import pytest

from build_scripts.processes import GameServer
from build_scripts.project import PACKAGE
from py_maths.apps import bridge
from py_maths.apps.rgs.database import rounds
from tests.rgs.books import assert_balanced, connected, everything_stored

GAME_TEXT = (PACKAGE / "games" / "hold-and-win.json").read_text("utf-8")


def play(client, key=None, **wager):
    return client.post("/rounds", json=wager, headers={"Idempotency-Key": key} if key else {})


def test_a_round_is_the_record_that_the_maths_gives_for_its_seed(player):
    record = play(player, bet=200).json()["record"]
    request = {"method": "play", "params": {"game": GAME_TEXT, "bet": 200, "seed": record["seed"]}}
    assert record == json.loads(bridge.call(json.dumps(request)))["result"]


def test_every_game_on_offer_plays_and_verifies(player):
    games = player.get("/games").json()
    assert len(games) == 12
    for game in games:
        stakes = game["stakes"][0]
        served = play(player, game=game["game"], lines=stakes["lines"], bet=stakes["default_bet"]).json()
        assert served["record"]["game_hash"] == game["game_hash"]
        assert player.get(f"/rounds/{served['id']}/verify").json() == {"verified": True}
    assert len({stored["record"]["seed"] for stored in assert_balanced(player)}) == len(games)


def test_a_guest_plays_and_nothing_is_kept(guest, database):
    before = everything_stored(database)
    served = play(guest, key="a").json()
    assert served["record"]["events"][-1]["type"] == "round_end"
    assert (served["id"], served["balance"]) == (None, None)
    assert guest.get("/rounds").status_code == 401
    assert everything_stored(database) == before


def test_only_the_hash_of_a_token_is_stored(player, database):
    stored = str(everything_stored(database))
    assert player.token not in stored
    assert hashlib.sha256(player.token.encode()).hexdigest() in stored


def test_players_reach_only_their_own_rounds_and_keys(player, server, connect):
    first = play(player, key="same").json()
    other = connect(server, balance=1000)
    assert other.get("/rounds").json() == {"rounds": [], "next_before": None}
    assert other.get("/rounds/1").status_code == other.get("/rounds/1/verify").status_code == 404
    assert play(other, key="same").json()["record"]["seed"] != first["record"]["seed"]
    assert player.get("/rounds/1").json() == first


@pytest.mark.parametrize("header", ["Bearer unknown", "Bearer", "Basic abc"])
def test_a_wrong_token_is_not_taken_for_a_guest(guest, header):
    assert guest.post("/rounds", json={}, headers={"Authorization": header}).status_code == 401


def test_a_repeated_request_gets_the_first_answer(player):
    first = play(player, key="k", bet=100)
    play(player)
    assert play(player, key="k", bet=100).json() == first.json()
    assert play(player, key="k", bet=200).status_code == 409
    assert len(assert_balanced(player)) == 2


def test_history_is_paged_newest_first(player):
    for _ in range(5):
        play(player)
    pages = [
        player.get("/rounds", params=query).json() for query in ({"limit": 3}, {"limit": 3, "before": 3})
    ]
    assert [([each["id"] for each in page["rounds"]], page["next_before"]) for page in pages] == [
        ([5, 4, 3], 3),
        ([2, 1], None),
    ]


def test_a_bet_above_the_balance_waits_for_a_refill(server, connect):
    player = connect(server, balance=99)
    assert play(player, key="k", bet=100).status_code == 402
    assert player.post("/players/me/refill", json={"balance": 500}).json()["refilled"] == 401
    assert player.post("/players/me/refill", json={"balance": 10}).json()["balance"] == 500
    served = play(player, key="k", bet=100).json()
    assert served["balance"] == 400 + served["record"]["win"]


@pytest.mark.parametrize("change", ["win", "events", "draws", "booked win", "lost field", "made-up field"])
def test_verification_finds_an_altered_round(player, database, change):
    record = play(player, key=player.token).json()["record"]
    altered = {
        "win": {"record": {**record, "win": record["win"] + 1}},
        "events": {"record": {**record, "events": record["events"][1:]}},
        "draws": {"record": {**record, "draws": []}},
        "lost field": {"record": {key: value for key, value in record.items() if key != "draws"}},
        "made-up field": {"record": {**record, "jackpot": "Grand"}},
        "booked win": {"win": record["win"] + 1},
    }[change]
    with connected(database) as connection:
        connection.execute(rounds.update().filter_by(idempotency_key=player.token).values(altered))
    assert player.get("/rounds/1/verify").json() == {"verified": False}


def test_a_round_verifies_and_repeats_after_its_game_is_withdrawn(database, server, connect, tmp_path):
    game = json.loads(GAME_TEXT)
    game["reels"][0].reverse()
    (tmp_path / "mine.json").write_text(json.dumps(game))
    with GameServer(database, "--game", tmp_path / "mine.json") as with_mine:
        player = connect(with_mine, balance=1000)
        first = play(player, key="k", game="mine").json()
    player = connect(server, token=player.token)
    assert player.get("/rounds/1/verify").json() == {"verified": True}
    assert play(player, key="k", game="mine").json() == first


BAD_REQUESTS = [
    ("/rounds", '{"seed": "1"}', 422, "seed"),
    ("/rounds", '{"scenario": "bonus"}', 422, "scenario"),
    ("/rounds", '{"bet": -100}', 422, "bet"),
    ("/rounds", '{"bet": "100"}', 422, "bet"),
    ("/rounds", '{"bet": true}', 422, "bet"),
    ("/rounds", '{"bet": NaN}', 422, "bet"),
    ("/rounds", '{"bet": 1e30}', 422, "bet"),
    ("/rounds", '{"bet": 7}', 422, "bet"),
    ("/rounds", '{"lines": 999}', 422, "lines"),
    ("/rounds", '{"game": "../pyproject.toml"}', 404, "hold-and-win"),
    ("/rounds", '{"game": "\\ud800"}', 422, "game"),
    ("/rounds", '{"\\ud800": 1}', 422, "body"),
    ("/rounds", '{"game_hash": "other"}', 409, "maths"),
    ("/rounds", "[]", 422, "JSON object"),
    ("/rounds", "{", 422, "JSON"),
    ("/rounds", "[" * 50_000, 400, "body"),
    ("/rounds", " " * 100_000 + "{}", 413, "arge"),
    ("/players", '{"balance": -1}', 422, "balance"),
    ("/players/me/refill", '{"balance": 1000000000000000000000}', 422, "balance"),
    ("/hold-and-win/start", '{"reels": [[1], [1, 2]], "settings": {"coin_symbol": 0}}', 422, "coin"),
    ("/hold-and-win/start", '{"reels": [[1]], "settings": {"coin_symbol": 1}, "seeds": [1]}', 422, "seeds"),
    ("/hold-and-win/respin", json.dumps({"reels": [[1]] * 100}), 422, "reels"),
]


def test_bad_requests_get_a_clear_refusal_and_change_nothing(player, database):
    before = everything_stored(database)
    for path, body, status, word in BAD_REQUESTS:
        reply = player.post(path, content=body, headers={"Content-Type": "application/json"})
        assert (reply.status_code, word in reply.text) == (status, True), (body[:60], reply.text)
    for path in ("/rounds?limit=0", "/rounds?limit=1000", "/rounds?before=x", f"/rounds/{10**30}"):
        assert player.get(path).status_code == 422
    assert play(player, key="k" * 200).status_code == 422
    assert everything_stored(database) == before


def test_a_page_can_read_the_refusal_of_a_large_body(guest):
    headers = {"Origin": "http://localhost:8000", "Content-Type": "application/json"}
    for body in (b" " * 100_000, iter([b" " * 50_000] * 2)):
        reply = guest.post("/rounds", content=body, headers=headers)
        assert (reply.status_code, "64 KiB" in reply.json()["detail"]) == (413, True)
        assert reply.headers["Access-Control-Allow-Origin"] == headers["Origin"]


def test_the_docs_load_nothing_from_another_site(guest):
    for page in ("/docs", "/redoc"):
        addresses = re.findall(r'(?:src|href)="([^"]+)"', guest.get(page).text)
        assert {address[:2] for address in addresses} == {"/s"}
        assert all(guest.get(address).is_success for address in addresses)


def test_only_local_pages_may_call_by_default(guest):
    def allowed(origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        return guest.options("/rounds", headers=headers).is_success

    assert allowed("http://localhost:8000")
    assert not allowed("http://localhost.example")


def test_the_routes_of_the_first_release_are_documented(guest):
    assert set(guest.get("/openapi.json").json()["paths"]) >= {
        *("/health", "/games", "/players", "/players/me", "/players/me/refill"),
        *("/rounds", "/rounds/{id}", "/rounds/{id}/verify"),
        *(f"/hold-and-win/{action}" for action in ("start", "respin", "do", "reset")),
    }
