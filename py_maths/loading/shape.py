"""The shape of a game file, checked against its JSON Schema, with each fault put in plain words."""

import json
from difflib import get_close_matches
from typing import Any

import fastjsonschema

from py_maths.core.errors import GameFileError, Place, quoted, suggestion
from py_maths.core.json_data import Json
from py_maths.loading.validator import validate

FORMAT = 1

_TYPE_WORDS = {
    "object": "an object in { }",
    "array": "a list in [ ]",
    "string": "text in quotes",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}
_LIMIT_WORDS = {
    "minimum": "is {value}, but must be at least {limit:,}.",
    "exclusiveMinimum": "is {value}, but must be above {limit:,}.",
    "maximum": "is {value}, but must be at most {limit:,}.",
    "minItems": "is empty. Give at least {limit} entry.",
    "minProperties": "is empty. Give at least {limit} entry.",
    "minLength": "is empty. Give some text.",
    "maxItems": "has {size:,} entries, past the limit of {limit:,}. Remove some.",
    "maxProperties": "has {size:,} entries, past the limit of {limit:,}. Remove some.",
    "maxLength": "has {size:,} characters, past the limit of {limit:,}. Shorten it.",
}


def check_shape(document: Json) -> None:
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise GameFileError(
            ("format",),
            f"{version} is newer than this program, which reads format {FORMAT}. Upgrade py-maths.",
        )
    try:
        validate(document)
    except fastjsonschema.JsonSchemaValueException as error:
        place = _place_of(str(error.name).removeprefix("data"), document) or ()
        raise _explained(place, str(error.rule), error.definition, error.value) from None


def _place_of(path: str, value: object) -> Place | None:
    """Follow a path such as `.pays[0].pay` through the document, since a key may hold dots and brackets."""
    if not path:
        return ()
    steps: list[tuple[str, str | int, object]] = []
    if isinstance(value, dict):
        steps = [(f".{key}", key, item) for key, item in value.items()]
    elif isinstance(value, list):
        steps = [(f"[{index}]", index, item) for index, item in enumerate(value)]
    for written, key, item in steps:
        if path.startswith(written) and (rest := _place_of(path.removeprefix(written), item)) is not None:
            return (key, *rest)
    return None


def _explained(place: Place, rule: str, schema: Json, value: Any) -> GameFileError:  # noqa: ANN401 - any JSON
    limit = schema[rule]
    match rule:
        case "additionalProperties":
            unknown = next(key for key in value if key not in schema["properties"])
            return GameFileError(
                (*place, unknown), f"unknown key. {suggestion(unknown, schema['properties'])}"
            )
        case "required":
            missing = next(key for key in limit if key not in value)
            unknown = [key for key in value if key not in schema["properties"]]
            if misspelt := get_close_matches(missing, unknown, n=1):
                return GameFileError((*place, misspelt[0]), f"unknown key. Did you mean {quoted(missing)}?")
            problem = f"the key `{missing}` is missing. Add it."
        case "type":
            wanted = " or ".join(_TYPE_WORDS[name] for name in ([limit] if isinstance(limit, str) else limit))
            given = json.dumps(value) if value is None or isinstance(value, bool) else quoted(value)
            problem = f"must be {wanted}, not {given}."
        case "enum":
            problem = f"{quoted(value)} is not allowed. {suggestion(str(value), limit)}"
        case "const":
            problem = f"must be {limit}, not {quoted(value)}."
        case "uniqueItems":
            problem = "lists something twice. Keep one."
        case "pattern":
            problem = f"must be {schema['description']}, not {quoted(value)}."
        case "propertyNames":
            problem = f"every key here must be {limit['description']}. It has {quoted(list(value))}."
        case _:
            size = len(value) if isinstance(value, list | dict | str) else 0
            problem = _LIMIT_WORDS[rule].format(value=quoted(value), limit=limit, size=size)
    return GameFileError(place, problem)
