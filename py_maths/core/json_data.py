"""The types of the JSON that the maths reads and gives. An annotation's pairs go into its JSON Schema."""

from typing import Annotated, Any

Json = dict[str, Any]

Count = Annotated[int, ("minimum", 0)]
Money = Count
"""In minor units."""
Multiple = Annotated[float, ("minimum", 0)]
