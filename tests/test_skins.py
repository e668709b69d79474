"""Which file of a skin goes where, and `--skin`."""

import json
import subprocess
import unicodedata
import zipfile
from base64 import b64decode
from urllib.request import urlopen

import pytest

from build_scripts.processes import PY_MATHS, Serving
from py_maths.apps import bridge
from py_maths.apps.cli.skin import with_skin
from py_maths.apps.hosting.pages import read_settings
from py_maths.core.errors import InputError
from py_maths.loading.text import game_text
from py_maths.skins.files import MOST_FILES, MOST_MEGABYTES

GAMES = [{"id": name, "text": game_text(name)} for name in ("hold-and-win", "link")]


def sheet(*paths, manifest=None, sizes=None):
    data = manifest if isinstance(manifest, bytes | None) else json.dumps(manifest).encode()
    sizes = dict.fromkeys(paths, 1) | (sizes or {})
    return bridge.PLAYER_METHODS["match_skin"](GAMES[0]["text"], sizes, data and list(data), GAMES[0]["id"])


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize(
    ("path", "slot"),
    [
        ("Wild.png", "symbol:Wild"),
        ("PICTURE_1.PNG", "symbol:Picture1"),
        ("Acme v2/symbols/picture 2.webp", "symbol:Picture2"),
        ("Hold and win/Picture3.png", "symbol:Picture3"),
        ("tiger@2x.png", "symbol:Picture1"),
        ("Tiger.png.png", "symbol:Picture1"),
        ("tiger@2x.JPG.png", "symbol:Picture1"),
        ("logo (1).png", "logo"),
        ("Picture (2).png", "symbol:Picture2"),
        ("Picture2(1).png", "symbol:Picture2"),
        ("Lotus copy 2.png", "symbol:Picture3"),
        ("Lotus@2x - Copy (2).png", "symbol:Picture3"),
        ("Copy of music.mp3", "sound:music"),
        ("10.svg", "symbol:Ten"),
        ("Background.JPG", "background"),
        ("Background_Portrait.jpeg", "background-portrait"),
        ("background/bonus.png", "background-bonus"),
        ("frame.png", "frame"),
        ("logo.svg", "logo"),
        ("Dragon win.gif", "win:Wild"),
        ("Tiger/win.webp", "win:Picture1"),
        ("win/Tiger.webp", "win:Picture1"),
        ("portrait/background.jpg", "background-portrait"),
        ("10 win.gif", "win:Ten"),
        ("Wild win/symbols/Picture1.png", "symbol:Picture1"),
        ("Wild-win/10.png", "win:Wild"),
        ("audio/big_win.mp3", "sound:bigWin"),
        ("wild.ogg", "sound:wild"),
        ("Music Bonus.m4a", "sound:music-bonus"),
        ("fonts/AcmeSans-Bold.otf", "font"),
    ],
)
def test_a_file_is_matched_by_its_name(path, slot):
    assert sheet(path)["matches"] == {slot: [path]}


@pytest.mark.parametrize(
    "pattern",
    [
        "tiger-win_{}.png",
        "Tiger_Win.{:04}.png",
        "Tiger win ({}).png",
        "Picture1-win/{}.png",
        "anim/tiger win/frame_{:03}@2x.png",
        "Tiger/win/{}.png",
        "Tiger/win{}.png",
        "win/Tiger/{}.png",
        "Tiger-win/png/{:02}.png",
        "Tiger-win/{:02}_tiger.png",
        "{}_tiger_win.png",
    ],
)
def test_numbered_frames_play_in_the_order_of_their_numbers(pattern):
    frames = [pattern.format(number) for number in range(1, 13)]
    assert sheet(*sorted(frames))["matches"] == {"win:Picture1": frames}


def test_of_two_files_for_one_slot_the_outer_and_then_the_larger_is_used():
    found = sheet(sizes={"old/Wild.png": 900, "Wild.png": 10, "Wild@2x.png": 40})
    assert (found["matches"], len(found["media"])) == ({"symbol:Wild": ["Wild@2x.png"]}, 3)


def test_a_copy_gives_way_to_its_original_and_two_copies_are_left_to_the_user():
    assert sheet(sizes={"art/logo.png": 1, "logo (1).png": 9})["matches"] == {"logo": ["art/logo.png"]}
    assert sheet("logo (1).png", "logo copy.png", "(1).png")["matches"] == {}


def test_numbers_alone_are_cards_but_not_among_frames():
    assert sheet("9.png", "10.png")["matches"] == {"symbol:Nine": ["9.png"], "symbol:Ten": ["10.png"]}
    assert sheet(*(f"roar/{number}.png" for number in range(1, 13)))["matches"] == {}


def test_the_longest_run_comes_first_and_a_numbered_draft_last():
    frames = [f"Wild-win/{number}.png" for number in range(1, 4)]
    others = ["Wild-win.gif", "Wild-win 2.gif"]
    assert sheet("Wild-win_1.png", "Wild-win_2.png", *frames, *others)["matches"] == {"win:Wild": frames}
    assert sheet(*others, sizes={others[1]: 9})["matches"] == {"win:Wild": others[:1]}


@pytest.mark.parametrize(
    ("paths", "manifest", "warning"),
    [
        (
            ["v1/Wild.png", "v2/Wild.png", "v1/A.png", "v2/A.png"],
            None,
            "'v1/A.png' is used, and not 'v2/A.png'",
        ),
        (["Wild.png", "skin.json.txt"], None, "Rename it skin.json"),
        (["Wild.png"], {"game": "link"}, "for the game 'link', but the skin dresses 'hold-and-win'"),
    ],
)
def test_a_likely_slip_gets_one_warning(paths, manifest, warning):
    assert [warning in each for each in sheet(*paths, manifest=manifest)["warnings"]] == [True]


def test_clutter_is_passed_over_and_other_kinds_of_file_are_listed():
    clutter = (
        "__MACOSX/art/._Wild.png",
        "art/._logo.png",
        "art/.DS_Store",
        "art/Thumbs.db",
        ".git/frame.png",
    )
    found = sheet(*clutter, "art/Wild.png", sizes={"art/Wild.psd": 2**32})
    assert (found["media"], found["ignored"]) == ({"art/Wild.png": "picture"}, ["art/Wild.psd"])


def test_the_manifest_gives_words_colours_and_matches():
    manifest = {
        "title": "Panda Gold",
        "colors": {"primary": "#112233"},
        "font": "b.ttf",
        "labels": {"tiger": "Pandá", "Picture9": "Nobody"},
        "matches": {"Dragon": "ART\\hero.png", "Wild-win": "roar", "stop": "thud", "logo": "gone.png"},
    }
    on_a_mac = unicodedata.normalize("NFD", "x/pandá.png")
    frames = ["x/roar/9.png", "x/roar/10.png"]
    found = sheet(
        "x/art/hero.png", "x/Wild.png", "x/thud.wav", "a.ttf", "b.ttf", on_a_mac, *frames, manifest=manifest
    )
    assert found["matches"] == {
        "font": ["b.ttf"],
        "symbol:Wild": ["x/art/hero.png"],
        "win:Wild": frames,
        "sound:stop": ["x/thud.wav"],
        "symbol:Picture1": [on_a_mac],
    }
    theme = found["theme"]
    assert (theme["title"], theme["colours"], "tagline" in theme) == (
        "Panda Gold",
        {"primary": "#112233"},
        False,
    )
    assert ["Picture9" in found["warnings"][0], "gone.png" in found["warnings"][1]] == [True, True]


def test_a_label_stays_only_with_a_picture_that_bears_it():
    looks = sheet("Wild.png", "tiger.png")["theme"]["symbols"]
    assert [looks[name].get("label") for name in ("Wild", "Picture1", "Picture2")] == [
        None,
        "Tiger",
        "Lantern",
    ]


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        (b'{"title": "A",}', "skin.json is not valid JSON at line 1"),
        ('{"title": "Café"}'.encode("cp1252"), "not UTF-8"),
        ({"titel": "A"}, "In skin.json, titel: unknown key. Did you mean 'title'"),
        ({"colours": {"accent": "red;}"}}, "colours.accent: must be a colour"),
        ({"labels": ["A"]}, "labels: must be an object"),
        ({"labels": {"Wild": 7}}, "labels.Wild: must be text"),
        ({"fps": True}, "fps: must be a number"),
        ({"format": 2}, "upgrade"),
    ],
)
def test_a_bad_manifest_is_refused_with_its_cause(manifest, message):
    with pytest.raises(InputError, match=message):
        sheet("Wild.png", manifest=manifest)


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ({"a.png": MOST_MEGABYTES * 2**20, "b.png": 2**19}, "150.5 MB, past the limit of 150 MB"),
        ({f"{number}.png": 1 for number in range(MOST_FILES + 1)}, "limit of 10,000 files"),
        ({"a/skin.json": 2, "b/skin.json": 2}, "two skins"),
        ({"skin.json": 2**21}, "limit of 1 MB"),
        ({"Wild.psd": 1}, "no picture"),
        ({"Acme.rar": 1}, "Unpack 'Acme.rar' first"),
    ],
)
def test_what_is_no_skin_or_past_a_limit_is_refused_by_its_listing(sizes, message):
    with pytest.raises(InputError, match=message):
        sheet(sizes=sizes)


FILES = {
    "skin.json": '\ufeff{"labels": {"Wild": "Dragón"}}'.encode(),
    "Dragón.png": b"wild",
    "draft.png": b"draft",
}


def test_a_zip_gives_what_its_folder_gives_however_it_was_made(tmp_path):
    in_ascii = {name.replace("ó", "oo"): data for name, data in FILES.items()}
    from_a_mac = zipped(tmp_path / "mac.zip", in_ascii | {"__MACOSX/._draft.png": b""})
    from_a_mac.write_bytes(from_a_mac.read_bytes().replace(b"Dragoon", "Dragón".encode()))
    from_windows = zipped(tmp_path / "windows.zip", {f"Acme\\{name}": data for name, data in FILES.items()})
    for source in (write(tmp_path / "Acme", FILES), from_a_mac, from_windows):
        _, skin = with_skin(source, GAMES)
        assert (skin.name, list(skin.matched_only().files.values())) == (source.stem, [b"wild"])


@pytest.mark.parametrize(
    "files", [{"Jackal.png": b"x"}, {"Tiger.png": b"x", "skin.json": b'{"game": "link"}'}]
)
def test_a_skin_dresses_the_game_that_it_names_or_fits(tmp_path, files):
    games, skin = with_skin(write(tmp_path, files), GAMES)
    assert (skin.game, games[0]["id"]) == ("link", "link")


def test_an_empty_file_is_named(tmp_path, capsys):
    with_skin(write(tmp_path, {"Wild.png": b"", "logo.png": b"x"}), GAMES)
    assert "empty, so ours will stand in: 'Wild.png'." in capsys.readouterr().err


def test_a_zip_that_understates_a_size_is_refused(tmp_path):
    path = zipped(tmp_path / "skin.zip", {"Wild.png": bytes(2**20)})
    path.write_bytes(path.read_bytes().replace((2**20).to_bytes(4, "little"), (9).to_bytes(4, "little")))
    with pytest.raises(InputError, match="nor a zip that can be read"):
        with_skin(path, GAMES)


def run(*arguments):
    return subprocess.run([PY_MATHS, *arguments], capture_output=True, text=True, timeout=60, check=False)


def test_play_serves_every_file_as_bytes_that_cannot_run(tmp_path):
    write(tmp_path, {"logo.svg": b"<svg onload='alert(1)'/>", "draft.png": b"draft"})
    with Serving(PY_MATHS, "play", "--skin", tmp_path, "--port", "0", "--no-open") as server:
        with urlopen(server.url) as response:
            urls = read_settings(response.read().decode())["skin"]["urls"]
        with urlopen(f"{server.url}/{urls['logo.svg']}") as response:
            assert (response.headers["Content-Type"], response.read(4)) == (
                "application/octet-stream",
                b"<svg",
            )
    assert sorted(urls) == ["draft.png", "logo.svg"]


def test_an_export_has_the_matched_files_and_nothing_of_drafts_or_an_earlier_skin(tmp_path):
    skin, site, demo = write(tmp_path / "Acme", FILES), tmp_path / "site", tmp_path / "demo.html"
    assert "not matched: 'draft.png'" in run("export", "hold-and-win", "--skin", skin, "-o", demo).stderr
    (url,) = read_settings(demo.read_text("utf-8"))["skin"]["urls"].values()
    assert (b64decode(url.partition(",")[2]), "draft.png" in demo.read_text("utf-8")) == (b"wild", False)

    run("export", "--skin", skin, "-o", site)
    (url,) = read_settings((site / "index.html").read_text("utf-8"))["skin"]["urls"].values()
    assert (site / url).read_bytes() == b"wild"
    run("export", "-o", site)
    assert not (site / url).exists()
