"""The loop of frames, when a painter fails."""

import pytest
from playwright.sync_api import Error, expect

from e2e.frames import steady_frames
from e2e.stage.pixels import assert_pixels_match

SPOIL_PAINTING = """() => {
    const pen = document.querySelector("canvas").getContext("2d");
    pen.drawImage = () => {
        pen.save();
        pen.translate(40, 40);
        throw new Error("The brush broke.");
    };
    window.mend = () => delete pen.drawImage;
}"""


def test_a_painter_that_throws_is_reported_and_the_game_goes_on(slot):
    slot.page.add_init_script(steady_frames(300))
    slot.open(balance=5000, bet=100)
    fault = slot.page.get_by_text("The brush broke.")

    slot.page.evaluate(SPOIL_PAINTING)
    with pytest.raises(Error, match="The brush broke"):
        slot.page.evaluate("slot.spin({ seed: 1 })")
    expect(fault).to_be_visible()
    assert slot.state()["phase"] == "idle"

    slot.page.evaluate("mend()")
    slot.page.emulate_media(reduced_motion="reduce")
    slot.begin(seed=2)
    assert_pixels_match(slot.page, slot.next()["grid"])
    slot.finish()
