"""The built site's pages, and the settings that each carries: its games, its runtime, its server."""

import json
import re
from pathlib import Path
from typing import Any

SITE = Path(__file__).resolve().parents[2] / "site"
PLAYER_PAGE = "index.html"
LAB_PAGE = "lab/index.html"
STANDALONE_PAGE = "standalone.html"
NOTICES = "NOTICES.txt"

_SETTINGS = re.compile(r'(?<=<script id="site" type="application/json">)[^<]*')


def read_page(name: str) -> str:
    return (SITE / name).read_text("utf-8")


def read_settings(html: str) -> dict[str, Any]:
    return dict(json.loads(_SETTINGS.findall(html)[0]))


def with_settings(html: str, **changes: object) -> str:
    # With no "<" in it, no text from a game file can close the element.
    text = json.dumps(read_settings(html) | changes, separators=(",", ":")).replace("<", "\\u003c")
    return _SETTINGS.sub(lambda _: text, html, count=1)
