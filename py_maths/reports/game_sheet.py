"""The game sheet, for sales: what the game looks like, all that it does and all that it pays."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from py_maths.core.json_data import Json
from py_maths.documents.charts import chart_element
from py_maths.documents.html import headlines_element
from py_maths.documents.markup import page, tag
from py_maths.documents.parts import Bars
from py_maths.documents.quantities import BETS, MEAN_BETS, ODDS, SHORT_PERCENT, Quantity, odds_of
from py_maths.reports.figures import bonus_title, kind_title, stake_words
from py_maths.reports.par_lead import par_headlines

# In characters. Past these, smaller type and then a smaller poster keep a game to one page.
_LONG_TITLE = 36
_LONG_RULES = 1_200
_CROWDED_RULES = 1_900
_PER = {"line": ", on each line", "ways": ", for each way", "cluster": ", for each cluster"}


def game_sheet(sheet: Json, view: Json, poster: str, pictures: Mapping[str, str]) -> str:
    """`poster` and each symbol's picture are `data:` URLs."""
    theme, quote = view["theme"], view["quote"]
    title = theme.get("title", view["name"])
    features = tag("ul.features", *(tag("li", each) for each in [_board(view), *view["features"]]))
    heading = tag("h1.long" if len(title) > _LONG_TITLE else "h1", title)
    paytables = {"Pays": quote["pays"]} | {
        f"Pays in {each['title'].lower()}": each["pays"] for each in quote["rules"]
    }
    basis = "exact" if not sheet["estimated"] else "exact unless marked as simulated"
    notes = [
        "Prizes are multiples of the bet",
        f"figures are {basis}",
        *stake_words(sheet),
        "play money only",
    ]
    # The modes have a table in place of their rules.
    rules = [rule for rule in quote["rules"] if "mode" not in rule]
    length = sum(len(sentence) for rule in rules for sentence in rule["sentences"])
    main = tag(
        "main" + ".long" * (length > _LONG_RULES),
        tag(
            "div.lead" + ".abreast" * (length > _CROWDED_RULES),
            tag("div.poster", tag("img", src=poster, alt=f"The look of {title}")),
            tag("header", heading, tag("p", theme.get("tagline")), features),
        ),
        headlines_element(
            each for each in par_headlines(sheet) if "max_win" in sheet or each.label != "Max win"
        ),
        _rules(rules, quote["bet"], pictures),
        tag("div.odds", *_bonus_odds(sheet), *_jackpots(sheet, quote), *_modes_or_split(sheet, view)),
        *(
            _paytable(name, pays, quote["bet"], sheet["labels"], pictures)
            for name, pays in paytables.items()
            if pays
        ),
        tag("footer.note", " · ".join(notes)),
    )
    styles = Path(__file__).with_name("game_sheet.css").read_text("utf-8")
    return page(f"{title}: game sheet", tag("body.report", main), styles)


def _board(view: Json) -> str:
    rows = view["rows"]
    if heights := view.get("heights"):
        return f"{len(rows)} reels of {min(map(min, heights))} to {max(map(max, heights))} rows"
    return f"{len(rows)} × {rows[0]} reels" if len(set(rows)) == 1 else f"{'-'.join(map(str, rows))} reels"


def _rules(rules: Iterable[Json], bet: int, pictures: Mapping[str, str]) -> Element:
    def prize(each: Json) -> Element:
        amount = BETS.write(each["amount"] / bet)
        return tag("b.named", f"{each['label']} {amount}") if each["label"] else tag("b", amount)

    def item(rule: Json) -> Element:
        picture = tag("img", src=pictures[rule["symbol"]], alt="") if rule["symbol"] else None
        prizes = tag("p.prizes", *map(prize, rule["prizes"])) if rule["prizes"] else None
        return tag("li", picture, tag("h3", rule["title"]), tag("p", " ".join(rule["sentences"])), prizes)

    return tag("section", tag("h2", "Features"), tag("ul.rules", *map(item, rules)))


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]], note: str = "") -> Iterator[Element]:
    """Nothing, if it has no rows."""

    def row(name: str, cells: Sequence[str]) -> Element:
        return tag("tr", tag(name, cells[0]), *(tag(f"{name}.number", cell) for cell in cells[1:]))

    if body := [row("td", cells) for cells in rows]:
        table = tag("table", tag("thead", row("th", headers)), tag("tbody", *body))
        yield tag("section", table, tag("p.note", note) if note else None)


def _bonus_odds(sheet: Json) -> Iterator[Element]:
    def row(name: str, bonus: Json) -> list[str]:
        if bonus["mean_win"] is None:
            return [_bonus_label(sheet, name), "–", "too rare to tell"]
        odds = odds_of(bonus["probability"])
        return [_bonus_label(sheet, name), MEAN_BETS.write(bonus["mean_win"]), str(odds or "never")]

    rows = [row(name, bonus) for name, bonus in sheet["bonuses"].items()]
    return _table(["Bonus", "Mean win", "Spins"], rows, "Before the cap." * ("max_win" in sheet))


def _jackpots(sheet: Json, quote: Json) -> Iterator[Element]:
    """The best first. One that could not be priced is listed without its odds."""
    ladder = {(each["name"], each["value"] / quote["bet"]): "–" for each in quote["jackpots"]}
    for owner in (*sheet["bonuses"].values(), sheet):
        for each in owner.get("jackpots", []):
            ladder[each["name"], each["value"]] = ODDS.write(each["odds"]) if each["odds"] else "never"
    best_first = sorted(ladder, key=lambda jackpot: -jackpot[1])
    rows = [[f"{name} jackpot", BETS.write(value), ladder[name, value]] for name, value in best_first]
    return _table(["Jackpot", "Prize", "Spins"], rows)


def _modes_or_split(sheet: Json, view: Json) -> Iterator[Element]:
    def row(mode: Json) -> list[str]:
        title = f"Buy: {mode['title']}" if mode["bonus"] else mode["title"]
        simulated = " (simulated)" * (f"modes.{mode['name']}.rtp" in sheet["estimated"])
        return [
            title + simulated,
            BETS.write(mode["cost"]),
            SHORT_PERCENT.write(sheet["modes"][mode["name"]]["rtp"]),
        ]

    yield from _table(["Mode", "Cost", "RTP"], map(row, view["modes"]))
    if not view["modes"] and not view["quote"]["jackpots"]:
        labels = ["Base game", *(_bonus_label(sheet, name) for name in sheet["bonuses"])]
        returns = [
            Quantity(part["rtp"], SHORT_PERCENT) for part in (sheet["base"], *sheet["bonuses"].values())
        ]
        yield chart_element(Bars("Where the return comes from", labels, {"Return": returns}))


def _bonus_label(sheet: Json, name: str) -> str:
    """Its name in the file means nothing to a client, and is given only to tell two of a kind apart."""
    bonus = sheet["bonuses"][name]
    is_alone = sum(other["kind"] == bonus["kind"] for other in sheet["bonuses"].values()) == 1
    label = kind_title(bonus) if is_alone else bonus_title(name, bonus)
    return f"{label} (simulated)" if f"bonuses.{name}.mean_win" in sheet["estimated"] else label


def _paytable(
    title: str, pays: Sequence[Json], bet: int, labels: Mapping[str, str], pictures: Mapping[str, str]
) -> Element:
    def item(pay: Json) -> Element:
        names = pay.get("symbols", [pay["symbol"]])
        shown = tag("div", *(tag("img", src=pictures[name], alt=labels[name]) for name in names))
        amounts = [
            part
            for each in reversed(pay["amounts"])
            for part in (tag("dt", str(each["count"])), tag("dd", BETS.write(each["amount"] / bet)))
        ]
        return tag("li", shown, tag("dl", *amounts), tag("p", pay["mode"]) if pay["mode"] != usual else None)

    modes = [pay["mode"] for pay in pays]
    usual = max(modes, key=modes.count)
    best_first = sorted(pays, key=lambda pay: -max(each["amount"] for each in pay["amounts"]))
    return tag("section.pays", tag("h3", title + _PER.get(usual, "")), tag("ul", *map(item, best_first)))
