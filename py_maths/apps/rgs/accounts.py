"""What is kept for identified players. All access goes through one player's token, in one transaction."""

import hashlib
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from http import HTTPStatus

from fastapi import HTTPException
from sqlalchemy import Connection, Engine, RowMapping, Table, bindparam, select

from py_maths.apps.rgs.database import answers, games, nodes, players, rounds
from py_maths.apps.rgs.messages import Account, History, NewAccount, Round
from py_maths.core.json_data import Json
from py_maths.presentation.records import stake_of

_LOCK_PLAYER = select(players).where(players.c.token_hash == bindparam("token_hash")).with_for_update()
_UPDATE_PLAYER = players.update().where(players.c.id == bindparam("player_id"))


class Accounts:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def keep_games(self, text_by_hash: Mapping[str, str]) -> None:
        with self._engine.begin() as connection:
            kept = set(connection.scalars(select(games.c.game_hash)))
            for game_hash, text in text_by_hash.items():
                if game_hash not in kept:
                    connection.execute(games.insert(), {"game_hash": game_hash, "text": text})

    def open_account(self, balance: int) -> NewAccount:
        token = secrets.token_urlsafe(32)
        opening = {"token_hash": _hashed(token), "opening_balance": balance, "balance": balance}
        with self._engine.begin() as connection:
            row = connection.execute(players.insert().returning(players), opening).mappings().one()
        return NewAccount.model_validate({**row, "token": token})

    @contextmanager
    def player(self, token: str | None) -> Iterator["Player"]:
        """Holds the player's lock, so that their requests take turns. An exception undoes everything."""
        with self._engine.begin() as connection:
            row = (
                token and connection.execute(_LOCK_PLAYER, {"token_hash": _hashed(token)}).mappings().first()
            )
            if not row:
                advice = "Send a player's token as `Authorization: Bearer TOKEN`; POST /players gives one."
                raise HTTPException(HTTPStatus.UNAUTHORIZED, advice, {"WWW-Authenticate": "Bearer"})
            yield Player(connection, row)


class Player:
    """One player's data, inside a transaction."""

    def __init__(self, connection: Connection, row: RowMapping) -> None:
        self._connection = connection
        self._id = row["id"]
        self.account = Account.model_validate(row)

    def refill(self, balance: int) -> Account:
        self._add(refilled=(added := max(0, balance - self.account.balance)), balance=added)
        return self.account

    def play(self, key: str | None, request: Json, draw_round: Callable[[], Json]) -> Round:
        """Stores stake, win and record together, or gives the round that this key has already bought."""
        if first := self._earlier(rounds, key, request):
            return _round(first)
        record = draw_round()
        stake, win = stake_of(record), record["win"]
        if stake > self.account.balance:
            what = "stake" if "stake" in record else "bet"
            shortfall = f"The balance, {self.account.balance}, does not cover a {what} of {stake}."
            raise HTTPException(HTTPStatus.PAYMENT_REQUIRED, shortfall)
        self._add(balance=win - stake, staked=stake, won=win, rounds=1)
        row = {
            "number": self.account.rounds,
            "idempotency_key": key,
            "request": request,
            "game_hash": record["game_hash"],
            "played_at": datetime.now(UTC).isoformat(timespec="milliseconds"),
            "stake": stake,
            "win": win,
            "balance": self.account.balance,
            "record": record,
        }
        self._insert(rounds, row)
        return _round(row)

    def once(self, key: str | None, request: Json, act: Callable[[], Json]) -> Json:
        """Acts, unless this key has acted before: then the first answer comes back."""
        if first := self._earlier(answers, key, request):
            return dict(first["answer"])
        answer = act()
        if key is not None:
            self._insert(answers, {"idempotency_key": key, "request": request, "answer": answer})
        return answer

    def history(self, limit: int, before: int | None) -> History:
        query = select(rounds).filter_by(player_id=self._id).order_by(rounds.c.number.desc()).limit(limit)
        rows = self._connection.execute(query.where(rounds.c.number < before) if before else query).mappings()
        page = [_round(row) for row in rows]
        return History(rounds=page, next_before=page[-1].id if page and page[-1].id != 1 else None)

    def round(self, number: int) -> Round:
        return _round(self._stored_round(number))

    def evidence(self, number: int) -> tuple[str, Json, tuple[int, int]]:
        """A round's game file as it was then, its record, and the stake and win that were booked."""
        row = self._stored_round(number)
        text = self._connection.execute(
            select(games.c.text).filter_by(game_hash=row["game_hash"])
        ).scalar_one()
        return text, row["record"], (row["stake"], row["win"])

    def node(self) -> tuple[Json, Json] | None:
        """The settings and the state of the player's hold-and-win node, unless it is idle."""
        row = self._find(nodes)
        return None if row is None else (row["settings"], row["state"])

    def keep_node(self, node: tuple[Json, Json] | None) -> None:
        self._connection.execute(nodes.delete().filter_by(player_id=self._id))
        if node is not None:
            self._insert(nodes, {"settings": node[0], "state": node[1]})

    def _stored_round(self, number: int) -> RowMapping:
        row = self._find(rounds, number=number)
        if row is None:
            raise HTTPException(HTTPStatus.NOT_FOUND, f"This player has no round {number}.")
        return row

    def _earlier(self, table: Table, key: str | None, request: Json) -> RowMapping | None:
        row = None if key is None else self._find(table, idempotency_key=key)
        if row is not None and row["request"] != request:
            raise HTTPException(HTTPStatus.CONFLICT, "This Idempotency-Key was used for a different request.")
        return row

    def _find(self, table: Table, **columns: object) -> RowMapping | None:
        return (
            self._connection.execute(select(table).filter_by(player_id=self._id, **columns))
            .mappings()
            .first()
        )

    def _insert(self, table: Table, row: Json) -> None:
        self._connection.execute(table.insert(), {"player_id": self._id, **row})

    def _add(self, **amounts: int) -> None:
        totals = {name: getattr(self.account, name) + amount for name, amount in amounts.items()}
        self._connection.execute(_UPDATE_PLAYER, {"player_id": self._id, **totals})
        self.account = self.account.model_copy(update=totals)


def _hashed(token: str) -> str:
    # A token has 256 random bits, so it needs no salt and no slow hash.
    return hashlib.sha256(token.encode()).hexdigest()


def _round(row: RowMapping | Json) -> Round:
    return Round(id=row["number"], played_at=row["played_at"], balance=row["balance"], record=row["record"])
