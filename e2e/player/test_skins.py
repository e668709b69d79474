"""A client's skin, as far as it needs a browser: decoding, pixels, storage and downloads."""

import io
import json
import random
import zipfile

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from e2e.frames import steady_frames
from e2e.player.support import downloaded, picture, seed_where, shows
from e2e.slot_page import SlotPage
from e2e.stage.pixels import ALIKE, difference, mosaics

RED, GREEN, BLUE, MAGENTA, CYAN = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255), (0, 255, 255)
SYMBOLS = ("Wild", "Picture1", "Picture2", "Picture3", "Ace", "King", "Queen", "Jack", "Ten", "Nine")
RUNNING_SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1" onload="top.ran = 1">
<script>top.ran = 1</script><foreignObject/><rect width="4" height="1" fill="#0f0"/></svg>"""

NOTE_COLOURS = """() => {
    const [canvas, pen] = [document.querySelector("canvas"), new OffscreenCanvas(64, 36).getContext("2d")];
    pen.imageSmoothingEnabled = false;
    window.seen = new Set();
    (function note() {
        pen.drawImage(canvas, 0, 0, 64, 36);
        const {data} = pen.getImageData(0, 0, 64, 36);
        for (let at = 0; at < data.length; at += 4) {
            const colour = [...data.slice(at, at + 3)];
            if (colour.some(part => part > 8 && part < 247)) continue;
            seen.add(String(colour.map(part => 255 * (part > 8))));
        }
        requestAnimationFrame(note);
    })();
}"""


def saved(image, kind="PNG", **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def plain(colour):
    return saved(Image.new("RGB", (64, 64), colour))


def hand_over(slot, zip_path, files):
    """By its path: Playwright takes seconds to send a large file's bytes to the page."""
    with zipfile.ZipFile(zip_path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    slot.dialog.get_by_label("Choose zip").set_input_files(zip_path)


def wait_until_worn(slot, name):
    expect(slot.dialog.get_by_label("Name of this skin")).to_have_value(name)


def test_a_folder_is_matched_mended_kept_and_sent_as_one_file(slot, new_context, tmp_path):
    frame = Image.new("RGBA", (500, 300), CYAN)
    frame.paste((0, 0, 0, 0), (20, 20, 480, 280))
    files = {
        "skin.json": json.dumps({"title": "<b>Acme", "labels": {"King": "Panda"}}).encode(),
        "art/LOGO.svg": RUNNING_SVG,
        "art/final v3.png": plain(MAGENTA),
        "art/Frame.png": saved(frame),
        "art/Back_ground.png": saved(
            Image.frombytes("L", (1200, 900), random.Random(1).randbytes(1200 * 900))
        ),
        "art/tiger.png": b"not a picture",
        "art/tiger.psd": b"layers",
    }
    for path, data in files.items():
        (tmp_path / "Acme" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "Acme" / path).write_bytes(data)
    slot.open(speed="instant").press("Menu", "Rebrand")
    slot.dialog.get_by_label("Choose folder").set_input_files(tmp_path / "Acme")
    expect(slot.dialog).to_contain_text("Not matched: 1")
    expect(slot.message("tiger.png")).to_contain_text("could not be read")
    # The keys pass through the slots on the way, and each of those keeps its file.
    choice = slot.dialog.get_by_label("final v3.png")
    slots = choice.evaluate("list => [...list.options].map((option) => option.value)")
    for _ in range(slots.index("symbol:King") - slots.index(choice.input_value())):
        choice.press("ArrowDown")
    choice.press("Enter")
    expect(slot.dialog).to_contain_text("Matched: 5")

    slot.page.reload()
    slot.ready().press("Menu", "Embed")
    expect(slot.dialog).to_contain_text("too large for a link")
    downloaded(slot, "Download this demo").save_as(tmp_path / "demo.html")

    client = SlotPage(new_context(offline=True).new_page(), (tmp_path / "demo.html").as_uri()).open()
    expect(client.page.get_by_role("heading", level=1)).to_have_text("<b>Acme")
    opening = picture(client)
    assert [shows(opening, colour) for colour in (MAGENTA, GREEN, CYAN)] == [True] * 3
    assert [page.evaluate("window.ran") for page in (slot.page, client.page)] == [None, None]
    client.press("Rules and paytable")
    expect(client.dialog).to_contain_text("Panda")


def test_the_downloaded_skin_gives_the_same_look_and_a_bad_zip_changes_nothing(slot, tmp_path):
    before = mosaics(slot.open(game="link").page)
    with zipfile.ZipFile(downloaded(slot, "Menu", "Rebrand", "Download this skin").path()) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    art = {name.split("/")[1]: Image.open(io.BytesIO(data)) for name, data in files.items() if ".png" in name}
    assert (art["Wild.png"].size, art["background-portrait.png"].size) == ((512, 512), (1080, 1920))
    left, top, right, bottom = art["logo.png"].getbbox()
    assert 0 < left < right < 1400, "A shade that is cut off would show as a box."
    assert 0 < top < bottom < 350
    hand_over(slot, tmp_path / "ours.zip", files)
    wait_until_worn(slot, "ours")
    expect(slot.dialog).not_to_contain_text("Not matched")

    hand_over(slot, tmp_path / "huge.zip", {"Wild.png": bytes(151 * 2**20)})
    expect(slot.message("past the limit of 150 MB")).to_be_visible()
    slot.dialog.get_by_label("Choose zip").set_input_files(
        {"name": "cut.zip", "mimeType": "", "buffer": b"PK"}
    )
    expect(slot.message("cut.zip could not be unpacked")).to_be_visible()
    slot.page.reload()
    after = mosaics(slot.ready().page)
    assert max(difference(before[cell], after[cell]) for cell in before) < ALIKE


def animation(kind):
    """Red, green and then blue inside a border that never changes, so that an encoder stores only patches."""
    frames = [Image.new("RGBA", (96, 96)) for _ in range(3)]
    for frame, colour in zip(frames, (RED, GREEN, BLUE), strict=True):
        ImageDraw.Draw(frame).rectangle((4, 4, 91, 91), colour, CYAN, 16)
    if kind == "frames":
        return {f"roar/{number + 9}.png": saved(frame) for number, frame in enumerate(frames)}
    return {
        f"roar.{kind}": saved(
            frames[0], kind, save_all=True, append_images=frames[1:], duration=400, lossless=True
        )
    }


def assert_every_frame_plays(slot, folder, *kinds):
    manifest = {"fps": 2.5, "matches": {f"{name}-win": "roar" for name in SYMBOLS}}
    stills = {f"{name}.png": plain("grey") for name in (*SYMBOLS, "background", "frame", "logo")}
    seed = seed_where(lambda record: len(record["events"]) == 3 and 1 < record["win"] / record["bet"] < 5)
    # In turbo each colour lasts 174 ms, which a busy machine's real frames could miss.
    slot.open(speed="turbo").page.evaluate(steady_frames(80))
    slot.page.evaluate(NOTE_COLOURS)
    for kind in kinds:
        slot.press("Menu", "Rebrand")
        hand_over(
            slot, folder / f"{kind}.zip", {"skin.json": json.dumps(manifest)} | stills | animation(kind)
        )
        wait_until_worn(slot, kind)
        slot.press("Close")
        slot.page.evaluate("seen.clear()")
        slot.spin(seed=seed)
        seen = {tuple(json.loads(f"[{colour}]")) for colour in slot.page.evaluate("[...seen]")}
        assert seen >= {RED, GREEN, BLUE, CYAN}, kind


def test_a_win_plays_every_frame_of_each_kind_of_animation(slot, tmp_path):
    assert_every_frame_plays(slot, tmp_path, "webp", "gif", "png", "frames")


def test_firefox_decodes_the_frames_that_are_cut_out_of_a_file(firefox_page, site_url, tmp_path):
    assert_every_frame_plays(SlotPage(firefox_page, site_url), tmp_path, "webp", "png")
