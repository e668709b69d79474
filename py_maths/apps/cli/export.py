"""`py-maths export`."""

from pathlib import Path
from typing import Annotated

import typer

from py_maths.apps.cli.audience import LangOption, MarketOption, audience_settings
from py_maths.apps.cli.common import write_whole
from py_maths.apps.cli.hosted import OptionalGame, chosen_game, site_games
from py_maths.apps.cli.reels import ReelsOption
from py_maths.apps.cli.skin import SkinOption, with_skin
from py_maths.apps.hosting.export import export_site, standalone_page
from py_maths.core.errors import InputError


def export(
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR|FILE.html", help="A static site, or one file.")
    ],
    game: OptionalGame = None,
    reels: ReelsOption = None,
    skin: SkinOption = None,
    lang: LangOption = None,
    market: MarketOption = None,
    no_offline: Annotated[
        bool, typer.Option("--no-offline", help="Browsers keep no copy of the site, and drop any they have.")
    ] = False,
) -> None:
    """Write the demo for a static host, or as one file. With GAME: that game alone, and no lab."""
    only = chosen_game(game, reels)
    games, dress = with_skin(skin, [only] if only else site_games())
    dress = dress and dress.matched_only()
    settings = {"games": games, **audience_settings(lang, market)}
    if output.suffix.lower() in (".html", ".htm"):
        write_whole(output, standalone_page(settings, dress).encode())
    else:
        try:
            export_site(output, settings, dress, lab=not only, offline=not no_offline)
        except OSError as error:
            raise InputError(f"Cannot write {output}: {error.strerror or error}.") from None
    typer.echo(f"Wrote {output}. Anyone who opens it can read the reel strips.")
