"""A bonus of a designer's own: each win raises the multiplier, up to a cap, and the cap earns a prize."""

from py_maths import (
    FreeSpins,
    SpinRules,
    SpinSummary,
    Trigger,
    load_game,
    par_sheet,
    play_round,
    simulate,
    with_bonus,
)

CAP = 5


class ClimbingMultiplier(FreeSpins[int]):
    def entry_state(self) -> int:
        return 1

    def rules(self, state: int) -> SpinRules:
        return SpinRules(multiplier=state)

    def next_state(self, state: int, spin: SpinSummary) -> int:
        return min(CAP, state + 1) if spin.won else state

    def retrigger(self, _state: int, spin: SpinSummary) -> int:
        return 2 if spin.trigger_count >= 2 else 0

    def end_prizes(self, state: int) -> list[tuple[int, int]]:
        return [(5, 3), (20, 1)] if state == CAP else []


# The name is that of the game's own bonus, so this one takes its place.
game = with_bonus(
    load_game("spin-while-you-win"), ClimbingMultiplier("streak", Trigger("Scatter", 3), spins=8)
)

if __name__ == "__main__":
    print("A round wins", play_round(game, seed=1, scenario="bonus")["win"])
    print("Exact RTP", par_sheet(game)["rtp"])
    print("Simulated", simulate(game, 200_000, seed=1, workers=2)["rtp_interval"])
