"""What goes to the page: reports as trees of elements, and news of a long job."""

import json
from xml.etree.ElementTree import Element

from py_maths.core.json_data import Json
from py_maths.documents.markup import as_json, tag


def tree(*elements: Element) -> list[object]:
    return as_json(tag("div.stack", *elements))


def tell_page(news: Json) -> None:
    import page  # The worker provides it.

    page.update(json.dumps(news))
