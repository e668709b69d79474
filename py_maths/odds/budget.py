"""A limit on exact work. It counts steps, not seconds, so a game gets the same sheet on any machine."""

PRICING_STEPS = 25_000_000
"""For an RTP, and as many again for the variances and distributions: a few seconds each at most."""
ROUND_STEPS = 200_000_000
"""For the distribution of a whole round, in every mode."""
MOST_BYTES_HELD = 300_000_000
"""By one table of partial results. Steps alone do not bound memory: one can add a number of kilobytes."""
BYTES_A_TOTAL = 130
"""One entry of a table of weights or chances."""


class TooLargeError(Exception):
    """An exact figure would take more work than its budget."""


class Budget:
    """One step is about one dictionary update."""

    def __init__(self, steps: int) -> None:
        self.steps_left = steps

    def refill(self, steps: int) -> None:
        """Each stage of a job has a budget of its own."""
        self.steps_left = steps

    def spend(self, steps: int) -> None:
        """Call this before the work, so that work which cannot fit is never begun."""
        self.foresee(steps)
        self.steps_left -= steps

    def foresee(self, steps: int) -> None:
        if steps > self.steps_left:
            raise TooLargeError


def check_room(bytes_held: int) -> None:
    if bytes_held > MOST_BYTES_HELD:
        raise TooLargeError
