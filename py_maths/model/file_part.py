"""A part of a game file that knows its own place, so that every refusal can name it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from py_maths.core.draws import Choice, PrizeChoice, by_name
from py_maths.core.errors import GameFileError, Place, quoted, suggestion
from py_maths.core.money import Rational, exact
from py_maths.model.base_game import CountTable, Symbol
from py_maths.model.coins import Coin, PrizeTable


@dataclass(frozen=True)
class FilePart:
    """Its shape has passed the schema already, so only the meaning is left to check."""

    value: Any
    symbols: Collection[str]
    place: Place = ()

    def __contains__(self, key: str) -> bool:
        return key in self.value

    def __getitem__(self, key: str | int) -> "FilePart":
        return FilePart(self.value[key], self.symbols, (*self.place, key))

    def __iter__(self) -> Iterator["FilePart"]:
        return (self[index] for index in range(len(self.value)))

    def get(self, key: str, default: object) -> "FilePart":
        return FilePart(self.value.get(key, default), self.symbols, (*self.place, key))

    def items(self) -> Iterator[tuple[str, "FilePart"]]:
        return ((key, self[key]) for key in self.value)

    def fault(self, problem: str) -> GameFileError:
        return GameFileError(self.place, problem)

    def number(self) -> Rational:
        return exact(self.value)

    def numbers(self) -> tuple[Rational, ...]:
        return tuple(map(exact, self.value))

    def symbol(self) -> str:
        return self.known_symbol(self.value)

    def known_symbol(self, name: str) -> str:
        if name not in self.symbols:
            raise self.fault(f"{quoted(name)} is not in `symbols`. {suggestion(name, self.symbols)}")
        return name

    def unsplit_symbol(self, symbols: Mapping[str, Symbol]) -> str:
        self.check_unsplit(self.symbol(), symbols)
        return self.symbol()

    def check_unsplit(self, name: str, symbols: Mapping[str, Symbol]) -> None:
        if symbols[name].pays_as != name:
            raise self.fault(
                f"{quoted(name)} is counted as {quoted(symbols[name].pays_as)}, which it splits. Name that."
            )

    def symbol_items(self) -> Iterator[tuple[str, "FilePart"]]:
        """The entries of a map whose keys are symbols."""
        return ((entry.known_symbol(name), entry) for name, entry in self.items())

    def symbol_choice(self, label: str) -> Choice[str]:
        weights = {name: entry.value for name, entry in self.symbol_items()}
        self.check_some_weight(weights.values())
        return by_name(label, weights)

    def prize_table(self) -> PrizeTable:
        coins = [Coin(entry["prize"].number(), entry.value.get("jackpot", "")) for entry in self]
        return PrizeChoice("coin value", coins, self.weights())

    def weights(self) -> list[float]:
        """Of a list whose entries each have a `weight`."""
        weights = [entry["weight"] for entry in self.value]
        self.check_some_weight(weights)
        return weights

    def check_some_weight(self, weights: Collection[float]) -> None:
        if not any(weights):
            raise self.fault("every weight is zero, so nothing can be drawn. Make at least one positive.")

    def check_one_each(self, needed: int, thing: str) -> None:
        if len(self.value) != needed:
            raise self.fault(f"has {len(self.value)} entries. Give one for each {thing}: {needed} in all.")

    def count_table(self) -> CountTable:
        return CountTable(tuple(sorted((int(count), entry.number()) for count, entry in self.items())))

    def strips(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(stop.symbol() for stop in strip) for strip in self)
