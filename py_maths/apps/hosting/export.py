"""Copies of the site to put on a static host, or to send as one file."""

import errno
import shutil
from pathlib import Path

from py_maths.apps.hosting.languages import ENGLISH_FILE
from py_maths.apps.hosting.offline import MANIFEST, PARTS, WORKER, make_installable
from py_maths.apps.hosting.pages import PLAYER_PAGE, SITE, STANDALONE_PAGE, read_page, with_settings
from py_maths.apps.hosting.scratch import scratch_folder
from py_maths.apps.hosting.site_skin import SiteSkin
from py_maths.core.json_data import Json


def standalone_page(settings: Json, skin: SiteSkin | None) -> str:
    """One page that needs nothing else. `settings` must have its games."""
    return with_settings(read_page(STANDALONE_PAGE), **settings, skin=skin and skin.embedded())


def export_site(
    target: Path, settings: Json, skin: SiteSkin | None, *, lab: bool, offline: bool = True
) -> None:
    """Other files in `target` stay as they are."""
    # No page loads these folders, and a studio may have its own of the same names.
    unused = [Path(ENGLISH_FILE).parent.name, PARTS]
    names = [*sorted(path.name for path in SITE.iterdir() if path.name not in unused), MANIFEST, WORKER]
    ours = [target / name for name in names if (target / name).exists()]
    if ours and target / STANDALONE_PAGE not in ours:
        raise FileExistsError(errno.EEXIST, f"its {ours[0].name} is not from an earlier export", str(target))
    target.mkdir(parents=True, exist_ok=True)
    # All is written to one side first, so that a full disk leaves an earlier export whole.
    with scratch_folder(target) as scratch:
        draft = scratch / "site"
        shutil.copytree(SITE, draft, ignore=shutil.ignore_patterns(*(unused if lab else [*unused, "lab"])))
        page = with_settings(read_page(PLAYER_PAGE), **settings, lab=lab, skin=skin and skin.served())
        (draft / PLAYER_PAGE).write_text(page, "utf-8")
        for name, data in skin.served_files().items() if skin else ():
            (draft / name).write_bytes(data)
        if offline:
            make_installable(draft)
        for path in ours:
            path.rename(scratch / path.name)
        for path in draft.iterdir():
            path.rename(target / path.name)
