"""A mode's stake, not its bet, is what the server books."""

from build_scripts.processes import GameServer
from tests.maths.support import KNOWN_ANSWERS
from tests.rgs.books import assert_balanced


def test_modes_are_listed_staked_verified_and_refused(new_database, connect):
    with GameServer(new_database(), "--game", str(KNOWN_ANSWERS / "capped_hold.json")) as server:
        player, poor = connect(server, balance=10_000), connect(server, balance=1_999)
        game = next(each for each in player.get("/games").json() if each["game"] == "capped_hold")
        assert game["max_win"] == 150
        assert [(mode["name"], mode["stake"]) for mode in game["modes"]] == [("buy", 2_000), ("ante", 125)]

        def play(client, **wager):
            return client.post("/rounds", json={"game": game["game"], **wager})

        for mode in ("buy", "ante", "base"):
            assert player.get(f"/rounds/{play(player, mode=mode).json()['id']}/verify").json()["verified"]
        assert play(poor, mode="buy").status_code == 402
        assert "Did you mean 'buy'" in play(player, mode="by").json()["detail"]
        assert "would not be whole" in play(player, mode="ante", bet=10, lines=10).json()["detail"]
        assert [client.get("/players/me").json()["staked"] for client in (player, poor)] == [2_225, 0]
        assert_balanced(player)
