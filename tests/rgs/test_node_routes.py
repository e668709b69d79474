from build_scripts.processes import GameServer

REELS = [[3, 1, 2], [1, 3, 3], [2, 2, 1]]
SETTINGS = {"coin_symbol": 3, "symbol_weights": [10, 9, 1]}
NO_NEW_COINS = {"coin_symbol": 3, "symbol_weights": [1, 1, 0]}


def step(client, action, key=None, **body):
    headers = {"Idempotency-Key": key} if key else {}
    return client.post(f"/hold-and-win/{action}", json={"reels": REELS, **body}, headers=headers).json()


def test_a_bonus_completes_once_and_never_touches_the_balance(player):
    account = player.get("/players/me").json()
    results = [step(player, "start", settings=SETTINGS)]
    while results[-1]["active"]:
        results.append(step(player, "respin"))
    results += [step(player, "respin"), step(player, "do", settings=SETTINGS)]
    assert [result["is_complete"] for result in results[-3:]] == [True, False, False]
    assert results[-1]["total_value"] == results[-3]["total_value"] >= results[0]["total_value"] > 0
    assert player.get("/players/me").json() == account


def test_do_starts_an_idle_node_and_then_spends_nothing(player):
    values = [[700, 0, 0], [0, 100, 50], [0, 0, 0]]
    started = step(player, "do", settings=NO_NEW_COINS, value_grid=values)
    assert (started["value_grid"], started["respins_left"]) == (values, 3)
    assert step(player, "do", settings=SETTINGS) == {**started, "new_coins": 0}
    assert player.post("/hold-and-win/reset").json()["grid"] == []
    assert step(player, "respin")["active"] is False


def test_a_guests_respin_finds_the_node_idle(guest):
    assert step(guest, "start", settings=SETTINGS)["locked_count"] == 3
    idle = step(guest, "respin")
    assert (idle["grid"], idle["active"], idle["error"]) == ([], False, None)


def test_each_player_has_their_own_node(player, server, connect):
    step(player, "start", settings=SETTINGS)
    assert step(connect(server, balance=0), "respin")["grid"] == []


def test_a_refused_or_repeated_respin_spends_nothing(player):
    step(player, "start", settings=NO_NEW_COINS)
    assert "detail" in step(player, "respin", reels=[[1]])
    assert [step(player, "respin", key=key)["respins_left"] for key in "aaba"] == [2, 2, 1, 2]


def test_the_state_outlives_the_server(database, server, connect):
    with GameServer(database) as first:
        player = connect(first, balance=0)
        started = step(player, "start", settings=NO_NEW_COINS)
    resumed = step(connect(server, token=player.token), "respin")
    assert (resumed["value_grid"], resumed["respins_left"]) == (started["value_grid"], 2)
