"""What a release promised: its public names, the files that users wrote for it, and its rounds.

Later ones only add.
"""

import inspect
import json
from importlib import import_module

import pytest
from typer.main import get_command

from py_maths import load_game, parse_game, play_round, replay_round
from py_maths.apps.cli import app
from py_maths.apps.cli.audience import audience_settings
from py_maths.apps.cli.skin import with_skin
from py_maths.loading.text import SHIPPED_GAMES, game_text
from tests.maths.support import check_schema
from tests.promises import RELEASED, as_released, key_paths, sample

NAMES = [sample(path.name) for path in sorted(RELEASED.glob("public-names-*.json"))]
PUBLIC = {
    part: [item for names in NAMES for item in names.get(part, {}).items()]
    for part in ("library", "commands", "reports")
}
GAMES = sample("games-2.json.xz")
"""Between them they have the keys of release 1.1.0, each with its `text`, its `hash` and some `rounds`."""
ROUNDS = [json.loads(line) for line in (RELEASED / "rounds-1.jsonl").read_text(encoding="utf-8").splitlines()]


def resolved(name):
    module, _, path = name.partition(":")
    found = import_module(module)
    assert path.split(".")[0] in found.__all__
    for part in path.split("."):
        found = getattr(found, part)
    return found


@pytest.mark.parametrize(("name", "released"), PUBLIC["library"])
def test_a_released_name_takes_the_same_arguments(name, released):
    found = resolved(name)
    if released is not None:
        parameters = list(inspect.signature(found).parameters.values())
        assert [parameter.name for parameter in parameters][: len(released)] == released
        assert all(added.default is not added.empty for added in parameters[len(released) :])


@pytest.mark.parametrize(("name", "released"), PUBLIC["commands"])
def test_a_released_command_takes_the_same_flags(name, released):
    command = get_command(app).commands[name] if name else get_command(app)
    flags = {flag for parameter in command.params for flag in parameter.opts}
    assert flags >= set(released)


@pytest.mark.parametrize("record", ROUNDS, ids=lambda record: record["seed"])
def test_a_released_game_file_plays_the_same_rounds(record):
    game = load_game(RELEASED / "game-1.json")
    assert as_released(play_round(game, seed=record["seed"]), record) == record
    assert as_released(replay_round(game, record["draws"])["events"], record["events"]) == record["events"]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_of_the_second_release_keeps_its_hash_and_its_rounds(name):
    game = parse_game(GAMES[name]["text"])
    assert game.hash == GAMES[name]["hash"]
    if not name.startswith("own-"):  # A link to a shipped game's round has only its name and its hash.
        assert load_game(name).hash == game.hash
    for record in GAMES[name]["rounds"]:
        check_schema(record)
        mode = record.get("mode", "base")
        replayed = replay_round(game, record["draws"], mode=mode)
        assert as_released(replayed["events"], record["events"]) == record["events"]
        if record["scenario"] is None:
            assert as_released(play_round(game, seed=record["seed"], mode=mode), record) == record


@pytest.mark.parametrize(("line", "keys"), PUBLIC["reports"], ids=dict(PUBLIC["reports"]))
def test_a_released_report_keeps_its_keys(line, keys, inline_command, tmp_path):
    verb, name, *options = line.split()
    (tmp_path / "game.json").write_text(GAMES[name]["text"], "utf-8")
    report = json.loads(inline_command(verb, "game.json", *options, "--json").stdout)
    assert set(keys) <= key_paths(report)


@pytest.mark.parametrize("name", sorted(path.name for path in RELEASED.glob("language-*")))
def test_a_studios_language_file_is_still_taken(name, tmp_path):
    language = sample(name)
    (path := tmp_path / "de-CH.json").write_text(json.dumps(language), "utf-8")
    assert audience_settings([str(path)], None)["languages"]["de-CH"]["file"] == language


def test_a_clients_skin_fills_the_same_slots(tmp_path):
    released = sample("skin-folder-1.json")
    (tmp_path / "skin.json").write_text(json.dumps(released["skin.json"]), "utf-8")
    for path in (tmp_path / name for names in released["matches"].values() for name in names):
        path.parent.mkdir(exist_ok=True, parents=True)
        path.write_bytes(b"Only its name is read.")
    _, skin = with_skin(tmp_path, [{"id": name, "text": game_text(name)} for name in SHIPPED_GAMES])
    assert (skin.name, skin.game, skin.sheet["theme"]["title"]) == ("Acme", "hold-and-win", "Panda Gold")
    assert (skin.sheet["matches"], skin.sheet["fps"], skin.sheet["warnings"]) == (released["matches"], 30, [])
