"""The shortest proof that a page works, in any browser."""

PLAY_BONUS = """async () => {
  await slot.ready;
  const before = slot.state().balance;
  const shown = [];
  slot.on("hold_respin", () => shown.push(slot.state().coins));
  const record = await slot.spin({ seed: "1", scenario: "bonus" });
  return { before, shown, record, after: slot.state() };
}"""


def in_order(coins):
    return sorted((coin["col"], coin["row"], coin["value"]) for coin in coins)


def assert_bonus_was_shown(played):
    """Takes what `PLAY_BONUS` gives."""
    record = played["record"]
    respins = [event["coins"] for event in record["events"] if event["type"] == "hold_respin"]
    assert respins
    assert [in_order(coins) for coins in played["shown"]] == [in_order(coins) for coins in respins]
    assert (played["after"]["phase"], played["after"]["win"]) == ("idle", record["win"])
    assert played["after"]["balance"] == played["before"] - record["bet"] + record["win"]
