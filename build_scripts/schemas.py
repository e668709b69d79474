"""The files that are made from the maths: three JSON Schemas, and the page's types and wording."""

import json
from functools import reduce
from operator import or_
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.project import PACKAGE, ROOT, WEB, BuildError, run_web_tool
from build_scripts.type_schemas import Definitions
from build_scripts.wording import maths_wording
from py_maths.bonuses.registry import KINDS
from py_maths.core.json_data import Json
from py_maths.core.phrases import Words
from py_maths.loading.text import formatted
from py_maths.model.base_game import PayMode
from py_maths.model.coins import Effect
from py_maths.presentation.catalogue import CatalogueEntry
from py_maths.presentation.records import RoundRecord
from py_maths.presentation.view import Theme
from py_maths.round.events import COMMON_EVENTS, Event, KindName, WinTier
from py_maths.skins.files import Medium
from py_maths.skins.sheet import SkinSheet
from py_maths.symbols import Grid

_KEYS = "keys.schema.json"
_HINTS = "x-form"
_NOTICE = "Made by `python3 -m build_scripts schemas`. Change its sources in py_maths, not this file."
_NAMES = {
    Grid: "Grid",
    Event: "RoundEvent",
    KindName: "BonusKind",
    PayMode: "PayMode",
    Effect: "Effect",
    WinTier: "WinTier",
    Theme: "Theme",
    Words: "Words",
    Medium: "Medium",
}


def write_schemas() -> None:
    for path, text in _texts().items():
        path.write_text(text, "utf-8", newline="\n")


def check_schemas() -> None:
    for path, text in _texts().items():
        if path.read_text("utf-8") != text:
            raise BuildError(
                f"{path.relative_to(ROOT)} is out of date. Run: python3 -m build_scripts schemas"
            )


def _texts() -> dict[Path, str]:
    hinted = _game_schema()
    # The validator holds a copy of each part of its schema, so hints there would reach every player.
    game = json.loads(json.dumps(hinted), object_hook=_without_hints)
    return {
        PACKAGE / "schemas/form.schema.json": formatted(hinted) + "\n",
        PACKAGE / "schemas/game.schema.json": formatted(game) + "\n",
        PACKAGE / "schemas/round.schema.json": formatted(_round_schema(game)) + "\n",
        WEB / "src/protocol/types.ts": _typescript(game),
        WEB / "src/i18n/maths.json": json.dumps(maths_wording(), indent=2, ensure_ascii=False) + "\n",
    }


def _without_hints(part: Json) -> Json:
    return {key: value for key, value in part.items() if key != _HINTS}


def _game_schema() -> Json:
    schema = json.loads((PACKAGE / "loading" / _KEYS).read_bytes())
    bonus = {
        "type": "object",
        "required": ["kind"],
        "properties": {"kind": {"enum": list(KINDS)}},
        "allOf": list(map(_bonus_keys, KINDS)),
    }
    return {"$comment": _NOTICE, **schema, "definitions": {**schema["definitions"], "bonus": bonus}}


def _bonus_keys(kind: str) -> Json:
    own = json.loads((PACKAGE / "bonuses" / kind / _KEYS).read_bytes())
    return {
        "if": {"required": ["kind"], "properties": {"kind": {"const": kind}}},
        "then": {
            _HINTS: own.get(_HINTS, {}),
            "type": "object",
            "required": ["trigger", *own["required"]],
            "properties": {"kind": True, "trigger": {"$ref": "#/definitions/trigger"}, **own["properties"]},
            "additionalProperties": False,
        },
    }


def _definitions(game: Json) -> Definitions:
    events = [*COMMON_EVENTS, *(event for kind in KINDS.values() for event in kind.events)]
    meanings: dict[object, object] = {
        Event: reduce(or_, events),
        KindName: {"enum": list(KINDS)},
        Theme: game["properties"]["theme"],
    }
    return Definitions(_NAMES, meanings)


def _round_schema(game: Json) -> Json:
    definitions = _definitions(game)
    record = definitions.spelt_out(RoundRecord)
    heading = {"$comment": _NOTICE, "$schema": game["$schema"], "title": "Round record, format 1"}
    return {**heading, **record, "definitions": definitions.schemas}


def _typescript(game: Json) -> str:
    definitions = _definitions(game)
    either = definitions.schema_of(RoundRecord | CatalogueEntry | SkinSheet)
    schema = {"title": "FromMaths", **either, "definitions": game["definitions"] | definitions.schemas}
    with TemporaryDirectory() as folder:
        source, output = Path(folder, "maths.json"), Path(folder, "maths.ts")
        source.write_text(json.dumps(schema))
        options = ("--no-additionalProperties", "--ignoreMinAndMaxItems", "--style.printWidth=110")
        run_web_tool("json2ts", source, output, *options, f"--bannerComment=/** {_NOTICE} */")
        return output.read_text("utf-8")
