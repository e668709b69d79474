"""What an export gives a browser to install and to keep."""

import io
import json
import re
from hashlib import sha256

import pytest
from PIL import Image

from py_maths.loading.text import game_text

PAGES = ("index.html", "lab/index.html", "standalone.html")


@pytest.fixture
def export(inline_command, tmp_path):
    def run(*arguments):
        inline_command("export", *arguments, "-o", tmp_path / "site")
        return tmp_path / "site"

    return run


def contents_of(site):
    """What the service worker is to save."""
    return json.loads(re.search(r'\{"version":.+?\}\}', (site / "service-worker.js").read_text("utf-8"))[0])


def meta(page, name):
    return re.search(f'<meta name="{name}" content="(.*?)">', page.read_text("utf-8"))[1]


def test_the_worker_knows_every_file_and_each_page_its_version(export):
    site = export()
    contents = contents_of(site)
    files = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    assert files ^ set(contents["files"]) == {"NOTICES.txt", "service-worker.js"}
    for path, mark in contents["files"].items():
        if path in PAGES:
            assert meta(site / path, "py-maths-export") == mark
        else:
            assert sha256((site / path).read_bytes()).hexdigest()[:16] == mark
    assert contents["files"]["index.html"] == contents["files"]["lab/index.html"] == contents["version"]


def test_the_version_changes_with_the_export_and_only_then(export):
    first, again, other = (contents_of(export("link", *more)) for more in ((), (), ("--lang", "de")))
    assert first == again
    assert first["version"] != other["version"]
    assert [path for path, mark in other["files"].items() if first["files"][path] != mark] == ["index.html"]


def test_a_home_screen_gets_the_games_title_and_icons_of_the_sizes_given(export, tmp_path):
    game = json.loads(game_text("hold-and-win"))
    game["theme"]["title"] = 'Köln & "Co"'
    (tmp_path / "mine.json").write_text(json.dumps(game))
    site = export(tmp_path / "mine.json")
    manifest = json.loads((site / "manifest.json").read_bytes())
    assert (manifest["name"], manifest["display"]) == ('Köln & "Co"', "standalone")
    assert meta(site / "index.html", "apple-mobile-web-app-title") == "Köln &amp; &quot;Co&quot;"

    def picture(path):
        return Image.open(io.BytesIO((site / path).read_bytes())).convert("RGBA")

    icons = {(icon["purpose"], icon["sizes"]): picture(icon["src"]).size for icon in manifest["icons"]}
    assert icons == {
        ("any", "192x192"): (192, 192),
        ("any", "512x512"): (512, 512),
        ("maskable", "512x512"): (512, 512),
    }
    page = (site / "index.html").read_text("utf-8")
    apple = picture(re.search('rel="apple-touch-icon" href="(.+?)"', page)[1])
    # An iPad shows black through whatever is clear.
    assert (apple.size, apple.getchannel("A").getextrema()) == ((180, 180), (255, 255))


def test_no_offline_takes_it_all_out_of_an_earlier_export(export):
    export("link")
    site = export("link", "--no-offline")
    assert not {"manifest.json", "service-worker.js"} & {path.name for path in site.iterdir()}
    assert '<meta name="py-maths-export"' not in (site / "index.html").read_text("utf-8")
