"""`py-maths play` and `py-maths export`, as far as they can be checked without a browser."""

import json
import re
import socket
import sys
from itertools import zip_longest
from urllib.request import urlopen

import pytest

from build_scripts.archives import stock_lock
from build_scripts.processes import PY_MATHS, Serving
from py_maths.apps.hosting.pages import read_settings
from py_maths.apps.hosting.scratch import scratch_folder
from py_maths.apps.hosting.server import SiteServer
from py_maths.loading.text import SHIPPED_GAMES, game_text

UNHASHED = {"NOTICES.txt", "index.html", "manifest.json", "service-worker.js", "standalone.html"}


def settings_in(path):
    return read_settings(path.read_text("utf-8"))


def ids(settings):
    return [game["id"] for game in settings["games"]]


def test_play_puts_the_users_game_first(tmp_path):
    (tmp_path / "my game.json").write_text(game_text("sticky-wilds"))
    with Serving(PY_MATHS, "play", tmp_path / "my game.json", "--port", "0", "--no-open") as server:
        for page in ("/?seed=1", "/index.html", "/lab/"):
            with urlopen(server.url + page) as response:
                assert ids(read_settings(response.read().decode())) == ["my game", *SHIPPED_GAMES]


def test_a_busy_port_is_one_message(command):
    with Serving(PY_MATHS, "play", "--port", "0", "--no-open") as server:
        for name in ("play", "rgs"):
            assert "Cannot listen" in command(name, "--port", server.port, exits=2).stderr


@pytest.mark.parametrize(("platform", "reuses"), [("linux", True), ("win32", False)])
def test_the_server_never_offers_to_share_its_port(monkeypatch, tmp_path, platform, reuses):
    monkeypatch.setattr(sys, "platform", platform)
    with SiteServer(tmp_path) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses


def test_files_are_drafted_in_a_folder_as_open_as_any_other(tmp_path):
    """Python on Windows turns the mode of a private folder into an ACL, which the files in it inherit."""
    (tmp_path / "plain").mkdir()
    with scratch_folder(tmp_path) as scratch:
        assert scratch.stat().st_mode == (tmp_path / "plain").stat().st_mode
        (scratch / "draft").touch()
    assert not scratch.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("play", "hold-and-wim"), "hold-and-win"),
        (("play", "--rgs", "8100"), "--rgs takes a URL"),
        (("export", "broken.json", "-o", "site"), "not valid JSON"),
        (("export", "-o", "broken.json"), "Cannot write"),
        (("export", "-o", "missing/demo.html"), "Cannot write"),
        (("export", "-o", "."), "index.html is not from an earlier export"),
    ],
)
def test_bad_input_is_one_message_and_writes_nothing(inline_command, tmp_path, arguments, message):
    files = {"broken.json": "{", "index.html": "My own page"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    finished = inline_command(*arguments, exits=2)
    assert len(finished.stderr.splitlines()) == 1
    assert message in finished.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_an_export_replaces_an_earlier_one_and_keeps_other_files(inline_command, tmp_path):
    site = tmp_path / "site"
    inline_command("export", "-o", site)
    assert (
        ids(settings_in(site / "index.html")) == ids(settings_in(site / "lab/index.html")) == [*SHIPPED_GAMES]
    )
    (site / "CNAME").write_text("example.com")

    inline_command("export", "walking-wilds", "-o", site)
    settings = settings_in(site / "index.html")
    assert (ids(settings), settings["lab"]) == (["walking-wilds"], False)
    assert settings["games"][0]["summary"]["rtp"] == pytest.approx(0.96, abs=5e-5)
    assert ids(settings_in(site / "standalone.html")) == []
    names = {path.name for path in site.iterdir()}
    assert names == {"CNAME", "assets", "runtime", *UNHASHED}


def test_an_export_carries_the_text_of_each_licence_that_asks_for_it(inline_command, tmp_path):
    inline_command("export", "-o", tmp_path)
    notices = (tmp_path / "NOTICES.txt").read_text("utf-8")
    for heading in ("Apache License", "Mozilla Public License Version 2.0", "SIL OPEN FONT LICENSE"):
        assert heading in notices
    in_pyodide = notices[: notices.index("## Noto Emoji")]
    assert f"## CPython {stock_lock()['info']['python'].rpartition('.')[0]}," in in_pyodide
    for holder in (
        "Python Software Foundation",
        "Emscripten authors",
        "Rich Felker",
        "Stefan Krah",
        "Seward",
    ):
        assert re.search(f"Copyright .*{holder}", in_pyodide)


def test_every_asset_has_a_hash_in_its_path(inline_command, tmp_path):
    inline_command("export", "-o", tmp_path)
    assets = [path for path in tmp_path.rglob("*") if path.is_file() and path.name not in UNHASHED]
    hashed = re.compile(r"(lab/)?(assets/.+-[\w-]{8}\.\w+|runtime/[0-9a-f]{12}/[^/]+)")
    assert assets
    assert [path for path in assets if not hashed.fullmatch(path.relative_to(tmp_path).as_posix())] == []


def test_an_export_takes_strips_from_a_sheet(inline_command, tmp_path):
    strips = [strip[::-1] for strip in json.loads(game_text("hold-and-win"))["reels"]]
    (tmp_path / "strips.csv").write_text("\n".join(map(",".join, zip_longest(*strips, fillvalue=""))))
    inline_command("export", "hold-and-win", "--reels", "strips.csv", "-o", "demo.html")
    (game,) = settings_in(tmp_path / "demo.html")["games"]
    assert (game["view"]["reels"], game["summary"]) == (strips, None)
