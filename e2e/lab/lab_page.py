"""A page object for the maths lab."""

import json
from pathlib import Path

from playwright.sync_api import expect

from py_maths import par_sheet, parse_game
from py_maths.loading.text import game_text


def shipped(name="hold-and-win"):
    return json.loads(game_text(name))


def rtp_of(game):
    return par_sheet(parse_game(json.dumps(game)), brief=True)["rtp"]


class LabPage:
    def __init__(self, page):
        self.page = page
        self.rtp = page.locator("[data-figure=rtp]")
        self.fault = page.get_by_role("region", name="Edit").get_by_role("alert")
        self.notice = page.get_by_role("complementary", name="Messages").get_by_role("alert")
        self.json = page.get_by_role("textbox", name="Game file")

    def open(self, url):
        self.page.goto(url)
        self.show("Charts")  # Under Play, the game would start a third Python, and redraw on every edit.
        return self.settled()

    def settled(self):
        """Waits until the maths has answered for the latest edit."""
        expect(self.page.get_by_role("status", name="RTP")).to_have_attribute("aria-busy", "false")
        return self

    def expect_rtp(self, rtp):
        expect(self.rtp).to_have_text(f"{rtp:.4%}")

    def press(self, *names):
        """Clicks each button in turn, by how its name starts."""
        for name in names:
            self.page.get_by_role("button", name=name).first.click()

    def show(self, tab):
        self.page.get_by_role("tab", name=tab).click()
        return self.page.get_by_role("tabpanel", name=tab)

    def start_from(self, name):
        self.press("Games", shipped(name)["name"])
        return self.settled()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def enter(self, label, value):
        """Types over a field, a key at a time, and leaves it."""
        self.field(label).press("ControlOrMeta+a")
        self.field(label).press_sequentially(str(value))
        self.field(label).blur()

    def write_json(self, text):
        self.show("JSON")
        self.json.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def follow(self, fragment):
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)

    def choose_file(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open file")
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})

    def drop_file(self, name, text):
        transfer = self.page.evaluate_handle(
            """([name, text]) => {
                const transfer = new DataTransfer();
                transfer.items.add(new File([text], name));
                return transfer;
            }""",
            [name, text],
        )
        self.page.dispatch_event("main", "drop", {"dataTransfer": transfer})

    def download(self, item):
        with self.page.expect_download() as download:
            self.press("Download", item)
        return Path(download.value.path()).read_bytes()

    def game(self):
        return json.loads(self.download("Game file"))
