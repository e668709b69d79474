"""Spreadsheet formulas that know their own values, so that a workbook can store both.

A constant is a plain number, and is folded away where it changes nothing.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from fractions import Fraction
from functools import reduce
from itertools import repeat
from typing import Any, Literal

_LONGEST = 8_000
"""Excel takes 8,192 characters."""
_COMPARISONS = {"=": operator.eq, ">": operator.gt, "<": operator.lt}


class BeyondFormulasError(Exception):
    """The formulas would be too long, or too many."""


class _Binding(IntEnum):
    COMPARISON = 0
    SUM = 1
    PRODUCT = 2
    WHOLE = 3


class Formula:
    """`value` is a list for a range, and for whatever is worked out from one cell by cell."""

    __slots__ = ("binding", "text", "value")

    def __init__(self, text: str, value: Any, binding: _Binding = _Binding.WHOLE) -> None:  # noqa: ANN401
        if len(text) > _LONGEST:
            raise BeyondFormulasError
        self.text, self.value, self.binding = text, value, binding


Term = Formula | int | Fraction | float


def value_of(term: Term | str) -> Any:  # noqa: ANN401 - a number, a text, or a list of either
    return term.value if isinstance(term, Formula) else term


def total(terms: Iterable[Term]) -> Term:
    return _folded(terms, "+", operator.add, 0, _Binding.SUM)


def product(*terms: Term) -> Term:
    return 0 if 0 in terms else _folded(terms, "*", operator.mul, 1, _Binding.PRODUCT)


def less(first: Term, second: Term) -> Term:
    if not isinstance(second, Formula) and not (second and isinstance(first, Formula)):
        return first if isinstance(first, Formula) else first - second
    text = f"{_text(first, _Binding.SUM)}-{_text(second, _Binding.PRODUCT)}"
    return Formula(text, _each(operator.sub, first, second), _Binding.SUM)


def divided(first: Term, second: Term) -> Formula:
    text = f"{_text(first, _Binding.PRODUCT)}/{_text(second, _Binding.WHOLE)}"
    divisor = value_of(second)
    return Formula(text, Fraction(value_of(first)) / divisor if divisor else 0, _Binding.PRODUCT)


def compared(first: Term, sign: Literal["=", ">", "<"], second: Term | str) -> Term:
    """It counts as 1 or 0."""
    if not isinstance(first, Formula) and not isinstance(second, Formula):
        return int(_COMPARISONS[sign](first, second))
    text = f"{_text(as_number(first))}{sign}{_text(second, _Binding.SUM)}"
    return Formula(text, _each(_COMPARISONS[sign], first, second), _Binding.COMPARISON)


def as_number(term: Term) -> Term:
    """To Excel a comparison is no number until some arithmetic has been done on it."""
    if isinstance(term, Formula) and term.binding == _Binding.COMPARISON:
        return Formula(f"--({term.text})", term.value, _Binding.PRODUCT)
    return term


def call(name: str, arguments: Iterable[Term | str], value: object) -> Formula:
    return Formula(f"{name}({','.join(map(_text, arguments))})", value)


def either(condition: Term, if_so: Term | str, if_not: Term | str) -> Formula:
    return call("IF", [condition, if_so, if_not], value_of(if_so if value_of(condition) else if_not))


def same_text(cells: Formula, text: Formula) -> Formula:
    """1 for each cell that holds it. COUNTIF and MATCH would read wildcards in it, and ignore its case."""
    matches = [each == text.value for each in cells.value]
    return Formula(f"--EXACT({cells.text},{text.text})", matches, _Binding.PRODUCT)


def sum_of(cells: Formula) -> Formula:
    return call("SUM", [cells], sum(cells.value))


def sum_product(*terms: Term) -> Term:
    """The sum, cell by cell, of the product of some ranges and single numbers."""
    ranges = [term for term in terms if isinstance(value_of(term), list)]
    singles = [term for term in terms if not isinstance(value_of(term), list)]
    if not ranges:
        return product(*singles)
    value = sum(reduce(lambda a, b: list(map(operator.mul, a, b)), map(value_of, ranges)))
    return product(*singles, call("SUMPRODUCT", map(as_number, ranges), value))


def _folded(
    terms: Iterable[Term], sign: str, combine: Callable[[Any, Any], Any], neutral: int, binding: _Binding
) -> Term:
    constant: Any = neutral
    parts: list[Term] = []
    length = 0
    for term in terms:
        if not isinstance(term, Formula):
            constant = combine(constant, term)
        elif (length := length + len(term.text)) > _LONGEST:
            raise BeyondFormulasError
        else:
            parts.append(term)
    if constant != neutral or not parts:
        parts.append(constant)
    if len(parts) == 1:
        return parts[0]
    value = reduce(lambda so_far, part: _each(combine, so_far, part), parts)
    return Formula(sign.join(_text(part, binding) for part in parts), value, binding)


def _each(combine: Callable[[Any, Any], Any], *terms: Any) -> Any:  # noqa: ANN401
    values: Sequence[Any] = [value_of(term) for term in terms]
    if not any(isinstance(value, list) for value in values):
        return combine(*values)
    return list(map(combine, *(value if isinstance(value, list) else repeat(value) for value in values)))


def _text(term: Term | str, least: _Binding = _Binding.COMPARISON) -> str:
    if isinstance(term, Formula):
        return term.text if term.binding >= least else f"({term.text})"
    if isinstance(term, str):
        return '"{}"'.format(term.replace('"', '""'))
    # Excel reads only 15 digits of a whole number, but 17 in scientific form.
    text = str(term) if isinstance(term, int) and abs(term) < 10**15 else repr(float(term)).upper()
    return f"({text})" if term < 0 else text
