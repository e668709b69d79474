"""Makes an exported site one that a browser can install and keep: its icons, manifest and service worker.

web/src/offline/contract.ts says what the pages and the worker expect of these files.
"""

import json
from hashlib import sha256
from html import escape
from pathlib import Path

from py_maths.apps.hosting.pages import LAB_PAGE, NOTICES, PLAYER_PAGE, SITE, STANDALONE_PAGE, read_settings
from py_maths.core.json_data import Json

PARTS = "offline"
"""The built site's folder of icons, with the worker's script. `py-maths play` makes no use of it."""
WORKER = "service-worker.js"
# Not `.webmanifest`, which IIS would have to be taught.
MANIFEST = "manifest.json"

_NIGHT = "#0d0916"
_NAME_OF_MANY = "Game preview"


def make_installable(site: Path) -> None:
    """The site must be otherwise finished, since its version is a hash of all that is in it."""
    name = _name_of(read_settings((site / PLAYER_PAGE).read_text("utf-8")))
    icons = [_place_icon(file, site) for file in sorted((SITE / PARTS).glob("*.png"))]
    (apple,) = (icon for icon in icons if icon["purpose"] == "apple")
    manifest = _manifest(name, [icon for icon in icons if icon is not apple])
    (site / MANIFEST).write_text(json.dumps(manifest, indent=2), "utf-8")

    script = (SITE / PARTS / WORKER).read_text("utf-8")
    # Backwards, the few large files come first, and the count of those saved does not stall at its end.
    kept = (file for file in sorted(site.rglob("*"), reverse=True) if file.is_file() and file.name != NOTICES)
    files = {file.relative_to(site).as_posix(): _digest(file.read_bytes()) for file in kept}
    version = _digest(json.dumps([script, files]).encode())
    # The template is large, so its stamp is its own hash, and it is fetched again only when it changes.
    _stamp(site / STANDALONE_PAGE, files[STANDALONE_PAGE])
    for page, to_root in ((PLAYER_PAGE, ""), (LAB_PAGE, "../")):
        if page in files:
            files[page] = version
            _stamp(
                site / page,
                version,
                # A manifest is otherwise asked for with no password or cookie, which a private host refuses.
                f'<link rel="manifest" href="{to_root}{MANIFEST}" crossorigin="use-credentials">',
                f'<link rel="apple-touch-icon" href="{to_root}{apple["src"]}">',
                f'<meta name="apple-mobile-web-app-title" content="{escape(name)}">',
                # Safari goes by these when the manifest has not arrived. Chromium warns of the second alone.
                '<meta name="mobile-web-app-capable" content="yes">',
                '<meta name="apple-mobile-web-app-capable" content="yes">',
                '<meta name="apple-mobile-web-app-status-bar-style" content="black">',
            )
    contents = json.dumps({"version": version, "files": files}, separators=(",", ":"))
    (site / WORKER).write_text(script.replace("THIS_EXPORT", contents), "utf-8")


def _name_of(settings: Json) -> str:
    """A site that is made for one game, or has a skin on its first, is called after that game."""
    first, *others = settings["games"]
    skin = settings["skin"]
    if others and not skin:
        return _NAME_OF_MANY
    title = (skin or first["view"])["theme"].get("title", "")
    return str(title.strip() or first["view"]["name"])


def _place_icon(file: Path, site: Path) -> dict[str, str]:
    purpose, side = file.stem.split("-")
    data = file.read_bytes()
    path = f"assets/icon-{file.stem}-{_digest(data)[:8]}.png"
    (site / path).write_bytes(data)
    return {"src": path, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}


def _manifest(name: str, icons: list[dict[str, str]]) -> Json:
    # With no `id`, each path is an app of its own. A relative one would be taken from the origin's root.
    return {
        "name": name,
        "short_name": name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "icons": icons,
    }


def _stamp(page: Path, stamp: str, *more: str) -> None:
    tags = "".join(f"{tag}\n    " for tag in (f'<meta name="py-maths-export" content="{stamp}">', *more))
    page.write_text(page.read_text("utf-8").replace("<title>", f"{tags}<title>", 1), "utf-8")


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]
