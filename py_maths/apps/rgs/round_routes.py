"""Games, rounds and history."""

from collections.abc import Mapping
from functools import lru_cache
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Query

from py_maths import Game, InputError, parse_game, play_round
from py_maths.apps.rgs.accounts import Accounts
from py_maths.apps.rgs.headers import IdempotencyKey, Token
from py_maths.apps.rgs.messages import GameInfo, History, Round, Verdict, Wager
from py_maths.apps.rgs.verification import verdict_on
from py_maths.core.errors import quoted, suggestion
from py_maths.core.json_data import Json
from py_maths.presentation.view import view_of

MAX_PAGE = 100
MAX_ROUND_ID = 2**62

RoundId = Annotated[int, Path(alias="id", ge=1, le=MAX_ROUND_ID)]

_game_of = lru_cache(maxsize=64)(parse_game)


def round_routes(accounts: Accounts, game_texts: Mapping[str, str]) -> APIRouter:
    routes = APIRouter(tags=["Rounds"])
    games = {name: _game_of(text) for name, text in game_texts.items()}
    on_offer = [GameInfo.model_validate({**view_of(game), "game": name}) for name, game in games.items()]
    accounts.keep_games({games[name].hash: text for name, text in game_texts.items()})

    @routes.get("/games")
    def list_games() -> list[GameInfo]:
        return on_offer

    @routes.post("/rounds")
    def play(wager: Wager, token: Token, key: IdempotencyKey = None) -> Round:
        """Plays a whole round, bonuses included, with a seed from the server's secure source."""
        if token is None:
            return Round(record=_draw_round(games, wager))
        with accounts.player(token) as player:
            return player.play(key, wager.model_dump(exclude_none=True), lambda: _draw_round(games, wager))

    @routes.get("/rounds")
    def history(
        token: Token,
        limit: Annotated[int, Query(ge=1, le=MAX_PAGE)] = 20,
        before: Annotated[int | None, Query(ge=1, le=MAX_ROUND_ID)] = None,
    ) -> History:
        with accounts.player(token) as player:
            return player.history(limit, before)

    @routes.get("/rounds/{id}")
    def read_round(number: RoundId, token: Token) -> Round:
        with accounts.player(token) as player:
            return player.round(number)

    @routes.get("/rounds/{id}/verify", response_model_exclude_none=True)
    def verify(number: RoundId, token: Token) -> Verdict:
        """Replays the round from its seed, on the game as it was then, and checks record and money."""
        with accounts.player(token) as player:
            text, record, booked = player.evidence(number)
        return verdict_on(_game_of(text), record, booked)

    return routes


def _draw_round(games: Mapping[str, Game], wager: Wager) -> Json:
    game = games.get(wager.game)
    if game is None:
        problem = f"The server has no game called {quoted(wager.game)}. {suggestion(wager.game, games)}"
        raise HTTPException(HTTPStatus.NOT_FOUND, problem)
    if wager.game_hash not in (None, game.hash):
        problem = f"The server's {wager.game} has different maths. Give both the same game file."
        raise HTTPException(HTTPStatus.CONFLICT, problem)
    try:
        return play_round(game, bet=wager.bet, lines=wager.lines, mode=wager.mode)
    except InputError as error:
        raise HTTPException(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from error
