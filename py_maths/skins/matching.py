"""Gives each slot its file: by what `skin.json` says, or else by the file's name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from py_maths.core.errors import quoted
from py_maths.skins.files import MANIFEST, depth_of, medium_of
from py_maths.skins.slots import FONT, Slots, folded, is_animation

_DENSITY = re.compile(r"@\d(\.\d)?x$", re.IGNORECASE)
_COPY_MARK = re.compile(r"^copy of |(?:[ _-]+copy(?: \d+)?| ?\(\d+\))+$", re.IGNORECASE)
"""What a browser's second download, a file manager or a cloud drive adds to a name."""
_LAST_NUMBER = re.compile(r"\d{1,9}(?=\)?$)")
_FIRST_NUMBER = re.compile(r"^\d{1,9}")


def runs_in(paths: Sequence[str]) -> list[list[str]]:
    """Pictures that differ only in a number at one end of their names, in its order. A run may be of one."""
    runs: dict[tuple[PurePosixPath, str, str], list[tuple[int, str]]] = defaultdict(list)
    for path in paths:
        file, stem = PurePosixPath(path), _stem(path)
        if medium_of(path) == "picture" and (number := _number_in(stem)):
            ending = file.name.removeprefix(stem).lower()
            runs[file.parent, folded(_unnumbered(path)), ending].append((int(number[0]), path))
    return [[path for _, path in sorted(run)] for run in runs.values()]


class Matching:
    def __init__(self, paths: Sequence[str], slots: Slots, given: dict[str, str]) -> None:
        self.matches: dict[str, list[str]] = {}
        self.warnings: list[str] = []
        self.runs = runs_in(paths)
        self._paths, self._slots = paths, slots
        self._rivals: list[tuple[str, str]] = []
        for name, target in given.items():
            self._match_as_given(name, target)
        self._given = set(self.matches)
        self._match_by_names()
        fonts = [path for path in paths if medium_of(path) == "font"]
        if len({folded(_stem(font)) for font in fonts}) == 1:
            self.matches.setdefault(FONT, fonts[:1])
        if self._rivals:
            used, spare = map(quoted, self._rivals[0])
            self.warnings.append(f"Two folders have files of one meaning: {used} is used, and not {spare}.")

    def _match_by_names(self) -> None:
        """Frames come before a single file, and that before one with a number, which may be a draft."""
        taken = {path for files in self.matches.values() for path in files}
        runs = sorted((run for run in self.runs if taken.isdisjoint(run)), key=len, reverse=True)
        animations = [(slot, run) for run in runs if (slot := self._slot_of_run(run))]
        taken.update(*(run for _, run in animations), *filter(self._is_nameless, runs))
        slots = {path: self._slot_of_file(path) for path in self._paths if path not in taken}
        singles = [(slot, [path]) for path, slot in slots.items() if slot]
        for slot, files in sorted([*singles, *animations], key=lambda offer: len(offer[1]) == 1):
            self._offer(slot, files)
        self._match_copies([path for path, slot in slots.items() if not slot])

    def _match_copies(self, paths: Sequence[str]) -> None:
        """A lone copy stands in for its original. Among several, the choice is the user's."""
        copies = defaultdict(list)
        for path in paths:
            copies[self._slot_of_file(_original_of(path))].append(path)
        for slot, files in copies.items():
            if slot and len(files) == 1:
                self.matches.setdefault(slot, files)

    def _offer(self, slot: str, files: list[str]) -> None:
        used, spare = self.matches.setdefault(slot, files)[0], files[0]
        is_elsewhere = PurePosixPath(used).parent != PurePosixPath(spare).parent
        if is_elsewhere and depth_of(used) == depth_of(spare) and slot not in self._given:
            self._rivals.append((used, spare))

    def _is_nameless(self, run: Sequence[str]) -> bool:
        """Among frames that have only numbers, "10.png" is not the card."""
        named = [path for path in run if self._slot_of_file(path)]
        return not folded(_unnumbered(run[0])) and len(named) <= len(run) / 2

    def _match_as_given(self, name: str, target: str) -> None:
        for path in self._files_meant_by(target):
            if slot := self._slot_called(name, path):
                run = next((run for run in self.runs if path in run), [path])
                self.matches[slot] = run if is_animation(slot) else [path]
            else:
                self.warnings.append(f"{MANIFEST}: nothing called {quoted(name)} takes {quoted(target)}.")
            return
        self.warnings.append(f"{MANIFEST}: there is no picture, sound or font {quoted(target)}.")

    def _files_meant_by(self, target: str) -> Iterator[str]:
        """It may leave out outer folders, an ending or a frame's number; or name a folder of frames."""
        wanted = _steps(target)
        files = [(path, PurePosixPath(path)) for path in self._paths]
        runs = [(run[0], PurePosixPath(run[0]).parent) for run in self.runs]
        for path, known_as in (
            *files,
            *((path, file.parent / _stem(path)) for path, file in files),
            *((path, folder / _unnumbered(path)) for path, folder in runs),
            *runs,
        ):
            if _steps(str(known_as))[-len(wanted) :] == wanted:
                yield path

    def _slot_of_run(self, run: Sequence[str]) -> str | None:
        """The frames may be named for their animation, or lie one or two folders inside one that is."""
        folders, name = PurePosixPath(run[0]).parent.parts, _unnumbered(run[0])
        if folded(name) and all(self._slot_called(_stem(path), path) for path in run):
            return None
        names = _readings(folders, name)
        for depth in reversed(range(len(folders))[-2:]):
            names += _readings(folders[:depth], folders[depth])
        slots = (self._slots.called(name, "picture") for name in names)
        return next((slot for slot in slots if slot and is_animation(slot)), None)

    def _slot_of_file(self, path: str) -> str | None:
        names = _readings(PurePosixPath(path).parent.parts, _stem(path))
        return next(filter(None, (self._slot_called(name, path) for name in names)), None)

    def _slot_called(self, name: str, path: str) -> str | None:
        medium = medium_of(path)
        return medium and self._slots.called(name, medium)


def _readings(folders: Sequence[str], name: str) -> list[str]:
    """`Tiger/win.webp` and `win/Tiger.webp` are both read as "Tiger win" first."""
    if not folders or not name:
        return [name]
    return [f"{folders[-1]} {name}", f"{name} {folders[-1]}", name]


def _stem(path: str) -> str:
    stem = PurePosixPath(path).stem
    # Windows hides an ending, so it is often typed twice.
    return _DENSITY.sub("", PurePosixPath(stem).stem if medium_of(stem) else stem)


def _original_of(path: str) -> str:
    file = PurePosixPath(path)
    return str(file.with_name(_COPY_MARK.sub("", file.stem) + file.suffix))


def _number_in(stem: str) -> re.Match[str] | None:
    return _LAST_NUMBER.search(stem) or _FIRST_NUMBER.search(stem)


def _unnumbered(path: str) -> str:
    stem = _stem(path)
    number = _number_in(stem)
    return stem[: number.start()] + stem[number.end() :] if number else stem


def _steps(path: str) -> list[str]:
    return [step for step in map(folded, re.split(r"[/\\]", path)) if step]
