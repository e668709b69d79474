from playwright.sync_api import expect

from e2e.player.support import OPENING_BALANCE, events_of, game_text, maths, seed_where


def start(slot, count, *, fill=None, check=None):
    slot.watch("round_end")
    slot.press("Autoplay")
    slot.dialog.get_by_label(str(count), exact=True).check()
    for label, amount in (fill or {}).items():
        slot.dialog.get_by_label(label).fill(amount)
    if check:
        slot.dialog.get_by_label(check).check()
    slot.press("Start autoplay")


def wins_once_stopped(slot):
    expect(slot.button("Autoplay")).to_be_enabled()
    return [step["event"]["win"] for step in slot.watched()]


def test_autoplay_plays_its_count_and_stops_at_each_limit(slot):
    slot.open(seed=3, bet=100, speed="instant")
    start(slot, 25)
    wins = wins_once_stopped(slot)
    assert len(wins) == 25
    assert slot.state()["balance"] == OPENING_BALANCE - 2500 + sum(wins)

    start(slot, 500, fill={"Single win limit": "2"})
    *smaller, last = wins_once_stopped(slot)
    assert last >= 200 > max(smaller, default=0)
    expect(slot.message("a win reached the limit")).to_be_visible()


def test_autoplay_never_passes_the_loss_limit(slot):
    def loses_thrice(record):
        seed = record["seed"]
        for _ in range(3):
            if maths("play", game=game_text(), seed=seed)["win"]:
                return False
            seed = maths("next_seed", seed=seed)
        return True

    slot.open(seed=seed_where(loses_thrice), bet=100, speed="instant")
    start(slot, 500, fill={"Loss limit": "3.50"})
    assert wins_once_stopped(slot) == [0, 0, 0]
    expect(slot.message("loss limit")).to_be_visible()


def test_autoplay_opens_pick_boxes_and_stops_after_the_bonus(slot):
    game = "free-spins-and-pick"
    slot.open(game=game, seed=seed_where(lambda record: events_of(record, "pick"), game), speed="instant")
    start(slot, 10, check="Stop after a bonus")
    assert len(wins_once_stopped(slot)) == 1
    expect(slot.message("a bonus was won")).to_be_visible()


def test_stopping_autoplay_finishes_the_round_in_play(slot):
    slot.open(seed=seed_where(lambda record: record["win"] == 0), bet=100, speed="turbo")
    start(slot, 500)
    expect(slot.button("Increase bet")).to_be_disabled()
    slot.press("Stop autoplay")
    wins = wins_once_stopped(slot)
    assert slot.state()["balance"] == OPENING_BALANCE - 100 * len(wins) + sum(wins)
