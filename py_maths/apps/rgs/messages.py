"""The bodies of requests and replies. Money is in minor units."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

DEFAULT_BALANCE = 100_000
MAX_MONEY = 10**12
MAX_GRID_SIDE = 32
MAX_TABLE_LENGTH = 256

Money = Annotated[int, Field(ge=0, le=MAX_MONEY)]
SymbolId = Annotated[int, Field(ge=0, le=10**6)]
Numbers = Annotated[list[Annotated[float, Field(ge=0, le=10**9)]], Field(max_length=MAX_TABLE_LENGTH)]
SymbolGrid = Annotated[
    list[Annotated[list[SymbolId], Field(max_length=MAX_GRID_SIDE)]], Field(max_length=MAX_GRID_SIDE)
]
ValueGrid = Annotated[
    list[Annotated[list[Money], Field(max_length=MAX_GRID_SIDE)]], Field(max_length=MAX_GRID_SIDE)
]


class Request(BaseModel):
    """Nothing is coerced, and an unknown key, such as a seed, is refused."""

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Problem(BaseModel):
    detail: str


class Funds(Request):
    balance: Money = DEFAULT_BALANCE


class Account(BaseModel):
    """`balance` is always `opening_balance + refilled - staked + won`."""

    balance: int
    opening_balance: int
    refilled: int
    staked: int
    won: int
    rounds: int


class NewAccount(Account):
    token: str = Field(description="Send as `Authorization: Bearer TOKEN`. It cannot be shown again.")


class Stakes(BaseModel):
    lines: int
    bet_step: int
    bets: list[int]
    default_bet: int


class ModeInfo(BaseModel):
    """On all lines."""

    name: str
    cost: float = Field(description="The stake, in total bets.")
    bonus: str | None = Field(description="The bonus that it buys.")
    bet_step: int = Field(description="At its multiples, the stake is whole too.")
    default_bet: int
    stake: int = Field(description="At the default bet.")


class GameInfo(BaseModel):
    game: str
    name: str
    game_hash: str
    stakes: list[Stakes]
    max_win: float | None = Field(description="In total bets.")
    modes: list[ModeInfo] = Field(description="Besides `base`.")


class Wager(Request):
    game: str = Field("hold-and-win", max_length=255)
    bet: Annotated[int, Field(gt=0, le=MAX_MONEY)] | None = Field(None, description="The total bet.")
    lines: Annotated[int, Field(ge=0, le=10_000)] | None = None
    mode: Annotated[str, Field(max_length=128)] | None = Field(None, description="Default: `base`.")
    game_hash: Annotated[str, Field(max_length=128)] | None = Field(
        None, description="If given, the round is refused unless the server's game has this maths."
    )


class Round(BaseModel):
    """A guest's round has only its record."""

    id: int | None = Field(default=None, description="Counts from 1 for each player.")
    played_at: str | None = None
    balance: int | None = Field(default=None, description="After this round's stake and win.")
    record: dict[str, Any]


class History(BaseModel):
    rounds: list[Round] = Field(description="Newest first.")
    next_before: int | None = Field(description="Pass as `before` for the next page; null on the last.")


class Verdict(BaseModel):
    verified: bool
    predates: str | None = Field(
        default=None, description="Given if a correction to the maths has since changed how the round plays."
    )


class NodeSettings(Request):
    """The keywords of `HoldAndWinGrid`. Those left out take its defaults."""

    coin_symbol: SymbolId
    blank_symbol: SymbolId | None = None
    symbol_weights: Numbers | None = None
    respins: Annotated[int, Field(ge=0, le=1000)] | None = None
    reset_respins_on_new_coin: bool | None = None
    coin_values: Numbers | None = None
    coin_value_weights: Numbers | None = None
    bet_amount: Money | None = None
    values_are_bet_multiples: bool | None = None


class NodeRespin(Request):
    reels: SymbolGrid = Field(description="Columns of symbol ids, top row first.")


class NodeStart(NodeRespin):
    settings: NodeSettings = Field(description="Kept for the respins that follow.")
    value_grid: ValueGrid | None = None

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "reels": [[3, 1, 2], [1, 3, 3], [2, 2, 1]],
                    "settings": {"coin_symbol": 3, "symbol_weights": [10, 9, 1]},
                }
            ]
        }
    )


class NodeResult(BaseModel):
    grid: list[list[int]]
    value_grid: list[list[int]]
    locked_cells: list[list[int]]
    locked_count: int
    new_coins: int
    respins_left: int
    is_complete: bool
    active: bool
    total_value: int
    is_full: bool
    error: str | None
