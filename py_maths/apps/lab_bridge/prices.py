"""A draft's price, its PAR sheet and its simulation."""

import json
from functools import lru_cache

from py_maths.apps import bridge
from py_maths.apps.bridge import cached_game
from py_maths.apps.lab_bridge.page import tell_page, tree
from py_maths.core.json_data import Json
from py_maths.documents.charts import chart_element
from py_maths.documents.html import headlines_element, section_element, table_elements
from py_maths.documents.markup import as_json, tag
from py_maths.generation.tuner import possible_changes
from py_maths.loading.text import parsed
from py_maths.pricing.narrowing import Narrowing, can_narrow
from py_maths.pricing.sheet import GLANCE, par_sheet, rtp_split, uncapped_split
from py_maths.pricing.simulation import simulate
from py_maths.reports.figures import TOTAL_RTP, return_parts
from py_maths.reports.par import par_document
from py_maths.reports.par_round import round_section
from py_maths.reports.simulation import Trail, closing_chart, simulation_document


def _price(game: str, *, after_cap: bool = False) -> Json:
    """A cap needs the whole distribution, so the price that follows an edit at once is before it."""
    loaded = cached_game(game)
    return _price_json(game, rtp_split(loaded) if after_cap else uncapped_split(loaded, effort=2 * GLANCE))


@lru_cache(maxsize=1)
def _narrowing(game: str) -> Narrowing:
    return Narrowing(cached_game(game))


def _narrow(game: str) -> Json:
    narrowing = _narrowing(game)
    narrowing.step()
    return _price_json(game, narrowing.split) | {"can_narrow": narrowing.goes_on}


def _price_json(game: str, split: Json) -> Json:
    loaded = cached_game(game)
    return {
        "rtp": split["rtp"],
        "interval": [bound.value for bound in TOTAL_RTP.interval_in(split)] or None,
        "parts": [
            {"label": part.label, "rtp": number.value}
            for part in return_parts(split)
            if (number := part.value_in(split))
        ],
        "can_narrow": can_narrow(loaded, split),
        "awaits_cap": loaded.max_win is not None and "max_win" not in split,
        "cap_takes": split.get("max_win", {}).get("rtp_lost"),
        "changes": possible_changes(loaded),
        "change": parsed(game).get("target", {}).get("change", ["strips"]),
    }


@lru_cache(maxsize=4)
def cached_sheet(game: str, *, brief: bool) -> Json:
    """A comparison needs the draft's sheet again, and one with estimates takes many seconds."""
    return par_sheet(cached_game(game), brief=brief)


def _sheet(game: str, *, brief: bool = False) -> Json:
    """The figures go as text, to come back whole for a download: JavaScript would round a long cycle."""
    sheet = cached_sheet(game, brief=brief)
    document, whole = par_document(sheet), round_section(sheet) if "round" in sheet else None
    sections = [section for section in document.sections if section != whole]
    charts = (chart_element(chart) for section in sections for chart in section.charts)
    lead = headlines_element(document.headlines[1:]), *table_elements(document.lead)
    return {
        "figures": json.dumps(sheet),
        "price": _price_json(game, sheet),
        "overview": tree(*lead, tag("div.cards", *charts)),
        "round": whole and tree(section_element(whole)),
        "tables": tree(*(section_element(section._replace(charts=())) for section in sections)),
    }


def _simulate(game: str, rounds: int, exact: float | None) -> list[object]:
    trail = Trail()

    def on_progress(done: int, rtp: float, interval: tuple[float, float]) -> None:
        trail.note(done, rtp, interval)
        chart = chart_element(closing_chart(trail.spans, exact, rounds))
        tell_page({"rounds": done, "rtp": rtp, "margin": interval[1] - rtp, "chart": as_json(chart)})

    document = simulation_document(simulate(cached_game(game), rounds, on_progress=on_progress), trail)
    returns, *others = document.sections
    # The page already shows the first section's chart, drawn as the run went.
    sections = [returns._replace(charts=()), *others]
    return tree(headlines_element(document.headlines), *map(section_element, sections))


METHODS: bridge.Methods = {"price": _price, "narrow": _narrow, "sheet": _sheet, "simulate": _simulate}
