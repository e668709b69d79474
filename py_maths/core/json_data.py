"""The type of the JSON objects that the maths reads and gives: game files, events, records and reports."""

from typing import Any

Json = dict[str, Any]
