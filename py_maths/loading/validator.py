"""The game file's JSON Schema as a function. In the browser, its generated code takes this module's place."""

import json
from collections.abc import Callable
from importlib.resources import files

import fastjsonschema

SCHEMA = json.loads(files("py_maths").joinpath("schemas", "game.schema.json").read_bytes())

validate: Callable[[object], object] = fastjsonschema.compile(SCHEMA)
