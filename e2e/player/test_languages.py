"""The page in other languages."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from build_scripts.project import LANGUAGES
from e2e.frames import STOP_PAINTING
from e2e.player.support import PHONE
from e2e.profiles import DESKTOP, requests_of

WORDS = {path.stem: json.loads(path.read_bytes())["messages"] for path in sorted(LANGUAGES.glob("*.json"))}
MISFITS = Path(__file__).with_name("misfits.js").read_text("utf-8")
SIDEWAYS = {"width": PHONE["height"], "height": PHONE["width"]}
SCREENS = [
    [],
    ["dialog.games"],
    ["dialog.showcase"],
    ["dialog.history"],
    ["dialog.rules"],
    ["actions.autoplay"],
    ["modes.buy"],
    ["dialog.menu"],
    ["dialog.menu", "dialog.rebrand"],
]
# Playwright's own click waits for animations, which would take minutes over so many screens.
PRESS = """async names => {
    for (const name of names) {
        const buttons = (document.querySelector("dialog") ?? document).querySelectorAll("button");
        [...buttons].find(button => (button.ariaLabel ?? button.textContent).startsWith(name)).click();
        await new Promise(setTimeout);
    }
}"""


def choose(slot, tag):
    slot.page.evaluate(PRESS, [WORDS[slot.page.evaluate("document.documentElement.lang")]["dialog.menu"]])
    slot.page.select_option("[name=lang]", tag)
    expect(slot.page.locator("html")).to_have_attribute("lang", tag)
    slot.page.evaluate(PRESS, [WORDS[tag]["dialog.close"]])


def test_only_the_language_asked_for_is_loaded_and_the_menu_changes_it_in_mid_round(slot):
    requests = requests_of(slot.page)
    slot.open(lang="de-AT", speed="instant", bet="many", currency="EUR")
    expect(slot.message("In der Adresse wurde bet=many ignoriert")).to_be_visible()
    expect(slot.meter("balance")).to_have_text("€ 1.000,00")
    expect(slot.page).to_have_title("Dragon's Hoard · Spielgeld")
    assert [tag for tag in WORDS if any(f"/assets/{tag}-" in url for url in requests)] == ["de"]

    slot.begin(scenario="no-new-coins")
    slot.advance_to("hold_respin")
    expect(slot.page.get_by_role("status")).to_contain_text("Noch 2 Respins.")
    choose(slot, "en")
    slot.advance_to("hold_respin")
    expect(slot.page.get_by_role("status")).to_contain_text("1 respin left.")
    record = slot.finish()
    assert slot.state()["balance"] == 100_000 - record["bet"] + record["win"]
    assert slot.page.title() == "Dragon's Hoard · play money"
    assert "lang=en" in slot.page.url


@pytest.mark.parametrize(("market", "screens"), [("", SCREENS), ("uk", [[]]), ("social", [[]])])
def test_every_word_fits_a_small_phone_in_every_language(slot, market, screens):
    slot.page.emulate_media(reduced_motion="reduce")
    slot.open(game="cash-collect", speed="instant", market=market)
    slot.page.evaluate(STOP_PAINTING)
    # The words are still laid out, but the browser need not draw them.
    slot.page.add_style_tag(content="body, dialog, ::backdrop { opacity: 0 !important }")
    if ["dialog.history"] in screens:
        slot.spin(scenario="big-win")
    misfits = []
    for size, shown in [(PHONE, screens), (SIDEWAYS, screens), (DESKTOP, [[]])]:
        slot.page.set_viewport_size(size)
        for tag, words in WORDS.items():
            choose(slot, tag)
            for keys in shown:
                slot.page.evaluate(PRESS, [words[key] for key in keys])
                misfits += [(tag, size["width"], *keys, each) for each in slot.page.evaluate(MISFITS)]
                slot.page.evaluate(PRESS, [words["dialog.close"]] if keys else [])
    assert not misfits, "\n".join(map(str, misfits))
