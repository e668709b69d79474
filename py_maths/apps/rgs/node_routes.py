"""The hold-and-win node, a step at a time. The caller gives its grid, so it never touches the balance."""

from collections.abc import Callable
from dataclasses import asdict
from http import HTTPStatus

from fastapi import APIRouter, HTTPException

from py_maths import HoldAndWinGrid, HoldResult
from py_maths.apps.rgs.accounts import Accounts, Player
from py_maths.apps.rgs.headers import IdempotencyKey, Token
from py_maths.apps.rgs.messages import NodeRespin, NodeResult, NodeStart
from py_maths.core.json_data import Json
from py_maths.core.seeds import checked_seed

# An idle node has no settings, but refuses to say even that without a coin.
IDLE = ({"coin_symbol": 1}, None)


def node_routes(accounts: Accounts) -> APIRouter:
    routes = APIRouter(prefix="/hold-and-win", tags=["Hold-and-win node"])

    def serve(action: str, body: NodeRespin | None, token: str | None, key: str | None) -> NodeResult:
        arguments = body.model_dump(exclude_none=True) if body else {}
        if token is None:
            return NodeResult(**_step(action, arguments, None))
        with accounts.player(token) as player:
            return NodeResult(
                **player.once(key, {action: arguments}, lambda: _step(action, arguments, player))
            )

    @routes.post("/start")
    def start(body: NodeStart, token: Token, key: IdempotencyKey = None) -> NodeResult:
        """Starts afresh: locks and prices every coin on the grid."""
        return serve("start", body, token, key)

    @routes.post("/respin")
    def respin(body: NodeRespin, token: Token, key: IdempotencyKey = None) -> NodeResult:
        """Respins the unlocked cells. A guest's node is always idle."""
        return serve("respin", body, token, key)

    @routes.post("/do")
    def do(body: NodeStart, token: Token, key: IdempotencyKey = None) -> NodeResult:
        """Starts an idle node; otherwise repeats its outputs and spends nothing."""
        return serve("do", body, token, key)

    @routes.post("/reset")
    def reset(token: Token, key: IdempotencyKey = None) -> NodeResult:
        """Returns the node to idle."""
        return serve("reset", None, token, key)

    return routes


def _step(action: str, arguments: Json, player: Player | None) -> Json:
    kept = player.node() if player and action in ("respin", "do") else None
    given = dict(arguments)
    new_settings = given.pop("settings", None)
    settings, state = kept or ((new_settings, None) if new_settings else IDLE)
    node = HoldAndWinGrid(**settings, state=state)
    act: Callable[..., HoldResult] = getattr(node, action)
    result = act(**given, seeds=[checked_seed(None)]) if given else act()
    if result.error is not None:
        raise HTTPException(HTTPStatus.UNPROCESSABLE_ENTITY, result.error)
    if player:
        player.keep_node((settings, node.state) if result.grid and node.state else None)
    return asdict(result)
