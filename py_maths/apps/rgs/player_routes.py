"""Accounts."""

from http import HTTPStatus

from fastapi import APIRouter

from py_maths.apps.rgs.accounts import Accounts
from py_maths.apps.rgs.headers import IdempotencyKey, Token
from py_maths.apps.rgs.messages import Account, Funds, NewAccount


def player_routes(accounts: Accounts) -> APIRouter:
    routes = APIRouter(prefix="/players", tags=["Players"])

    @routes.post("", status_code=HTTPStatus.CREATED)
    def open_account(funds: Funds | None = None) -> NewAccount:
        """Makes an identified player, with an opening balance of play money."""
        return accounts.open_account((funds or Funds()).balance)

    @routes.get("/me")
    def read_account(token: Token) -> Account:
        with accounts.player(token) as player:
            return player.account

    @routes.post("/me/refill")
    def refill(funds: Funds, token: Token, key: IdempotencyKey = None) -> Account:
        """Tops the balance up to the amount given. A higher balance stays as it is."""
        with accounts.player(token) as player:
            answer = player.once(
                key, {"refill": funds.balance}, lambda: player.refill(funds.balance).model_dump()
            )
        return Account(**answer)

    return routes
