"""The files that are made from the maths' types."""

from typing import Annotated, Literal, NotRequired, TypedDict

import pytest

from build_scripts import schemas
from build_scripts.project import BuildError
from build_scripts.type_schemas import Definitions
from py_maths.bonuses.registry import KINDS


class PlaceJson(TypedDict):
    col: Annotated[int, ("minimum", 0)]
    """From the left."""


class Sample(PlaceJson):
    type: Literal["sample"]
    near: list[PlaceJson] | None
    label: NotRequired[str]


def test_a_type_becomes_a_schema_with_its_notes():
    definitions = Definitions({}, {})
    column = {"description": "From the left.", "type": "integer", "minimum": 0}
    places = {"type": "array", "items": {"$ref": "#/definitions/Place"}}

    assert definitions.spelt_out(Sample) == {
        "type": "object",
        "required": ["type", "col", "near"],
        "properties": {
            "type": {"const": "sample"},
            "col": column,
            "near": {"anyOf": [places, {"type": "null"}]},
            "label": {"type": "string"},
        },
    }
    assert definitions.schemas == {
        "Place": {"type": "object", "required": ["col"], "properties": {"col": column}}
    }


def test_a_new_event_makes_the_files_out_of_date(monkeypatch):
    monkeypatch.setitem(KINDS, "pick", KINDS["pick"]._replace(events=(*KINDS["pick"].events, Sample)))
    with pytest.raises(BuildError, match=r"round\.schema\.json is out of date"):
        schemas.check_schemas()
