"""What "New game" offers: a game to start from, for each family that can be played."""

from importlib.resources import files
from typing import NamedTuple

from py_maths.core.json_data import Json
from py_maths.loading.games import parse_game
from py_maths.loading.text import formatted, game_text, parsed
from py_maths.presentation.view import view_of


class Template(NamedTuple):
    id: str
    """Its file in `games/templates/`."""
    title: str
    mechanic: str

    @property
    def text(self) -> str:
        """A file with no `format` is a merge patch (RFC 7386) to the shipped game of the same name.

        It must change the maths, since the player takes games of one hash for editions of each other.
        """
        own = files("py_maths").joinpath("games", "templates", f"{self.id}.json").read_text(encoding="utf-8")
        document = parsed(own)
        if "format" in document:
            return own
        return formatted(_patched(parsed(game_text(self.id)), document)) + "\n"


GROUPS = {
    "Hold and win": (
        Template("hold-and-win", "Classic", "Six coins lock, and each new one resets three respins."),
        Template("link", "Link", "Jackpot coins, in paid spins and in free spins with a giant symbol."),
        Template("growing-grid", "Growing grid", "The more coins are held, the more rows unlock."),
        Template("special-coins", "Special coins", "Coins that pay, double and collect the others."),
        Template("strike", "Strike", "A collector stays, and gathers the coins of every respin."),
    ),
    "Lines and features": (
        Template(
            "free-spins-and-pick",
            "Free spins and pick",
            "Plain lines, tripled free spins and a pick of prizes.",
        ),
        Template("cash-collect", "Cash collect", "A wild collects the cash in view, and climbs a meter."),
        Template("book", "Book", "In free spins, one drawn symbol expands and pays on every line."),
        Template("sticky-wilds", "Sticky wilds", "A wild fills its reel, and stays to the last free spin."),
        Template("walking-wilds", "Walking wilds", "Each wild steps left, with a respin for every step."),
    ),
    "Ways and cascades": (
        Template("ways", "Ways", "Matches on adjacent reels pay, on any row."),
        Template("mystery-ways", "Mystery symbols", "Stacks of tiles all turn into one drawn symbol."),
        Template("variable-ways", "Variable ways", "Each reel draws its height, and wins cascade."),
        Template("tumble", "Tumble", "Eight anywhere pay and burst, and bombs multiply the spin."),
        Template("cluster", "Cluster", "Five or more that touch pay and burst, and more fall in."),
    ),
}


def gallery() -> list[Json]:
    """As in web/src/lab/templates.ts. With its view, each can be drawn before Python has loaded."""
    return [{"title": title, "templates": list(map(_entry, group))} for title, group in GROUPS.items()]


def _entry(template: Template) -> Json:
    text = template.text
    view = view_of(parse_game(text))
    return {"title": template.title, "mechanic": template.mechanic, "text": text, "view": view}


def _patched(document: Json, patch: Json) -> Json:
    merged = dict(document)
    for key, value in patch.items():
        merged[key] = _patched(merged.get(key, {}), value) if isinstance(value, dict) else value
    return {key: value for key, value in merged.items() if value is not None}
