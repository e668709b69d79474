"""What a kind of bonus tells the rest of the package, with no game at hand."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from py_maths.bonuses.dials import Dial
from py_maths.core.json_data import Json
from py_maths.core.phrases import Phrase
from py_maths.documents.parts import Chart, Table
from py_maths.model.base_game import BaseGame
from py_maths.model.file_part import FilePart
from py_maths.round.bonus import Bonus
from py_maths.round.leaning import Lean
from py_maths.round.tree import PlayedSpin


class Direction(NamedTuple):
    """What one key of a tester's script asks for."""

    lean: Lean
    check: Callable[[PlayedSpin], None]
    """Raises `InputError` if the round could not go that way."""


class ScriptKey(NamedTuple):
    name: str
    example: str
    read: Callable[[object, Sequence[Bonus]], Direction | None]
    """Given the key's value and the game's bonuses. None for a value of the wrong shape."""


class Kind(NamedTuple):
    """Its name is that of its folder, where `keys.schema.json` gives its keys in a game file."""

    title: Phrase
    spins_are: str
    """What reports call its spins, such as "respins"."""
    read: Callable[[str, FilePart, BaseGame], Bonus]
    """Given a bonus's name and its part of the game file."""
    events: Sequence[type]
    caption: Callable[[Json], str | None] = lambda _: None
    """What the terminal prints for an event, if it is one of this kind's."""
    sheet_parts: Callable[[str, Json], Iterable[Table | Chart]] = lambda *_: ()
    """Given a bonus's name and its figures, shows its `details` on the PAR sheet."""
    scenario_names: Sequence[str] = ()
    """So that a scenario which a game lacks is not taken for a misspelling. A family ends in a colon."""
    script_keys: Sequence[ScriptKey] = ()
    dials: Sequence[Dial] = ()
    holds_cells: bool = False
    """It keeps cells in place from spin to spin, which neither cascades nor variable rows allow."""
