"""Fitting the books' weights to a mode's odds."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from math import fsum
from operator import attrgetter

from py_maths.books.calibration import KnownMean, calibrated
from py_maths.books.odds import ModeOdds
from py_maths.books.shelf import Listing, Outcome

TOTAL_WEIGHT = 10**18
"""Large enough for the rarest book, and within a signed 64-bit integer too."""
_LEAST_SHARE = 1e-30
"""Gives a book with no share a weight only where no other pays nearly as much."""
_BOOKS_IN_A_BAND = 12
_WIDEST_BAND = 1.05
_WIDEST_QUIET_BAND = 2
_PASSES = 6


class Scales:
    """Is shown every listing, and then gives each its weight. It keeps only a sum for each outcome."""

    def __init__(self, odds: ModeOdds) -> None:
        self._odds = odds
        self._shares = defaultdict[Outcome, float](float)
        self._books = Counter[Outcome]()
        self._chances: dict[Outcome, float] = {}

    def note(self, listing: Listing) -> None:
        self._shares[listing.outcome] += listing.share or _LEAST_SHARE
        self._books[listing.outcome] += 1

    def weight_of(self, listing: Listing) -> int:
        """Never 0, so that every book can be drawn."""
        self._chances = self._chances or self._fitted()
        part = (listing.share or _LEAST_SHARE) / self._shares[listing.outcome]
        return max(1, round(TOTAL_WEIGHT * self._chances[listing.outcome] * part))

    def _fitted(self) -> dict[Outcome, float]:
        """The bonuses and the bands are given their chances in turn, and then the headlines made exact."""
        odds, chances = self._odds, dict(self._shares)
        wanted = _among(odds, sorted({outcome.payout for outcome in chances}))
        bands = [(band, _band_means(band, wanted)) for band in self._bands()]
        for _ in range(_PASSES):
            for name, chance in odds.bonuses.items():
                _scale(chances, [each for each in chances if name in each.bonuses], chance)
                _scale(chances, [each for each in chances if name not in each.bonuses], 1 - chance)
            for band, (total, mean) in bands:
                _scale(chances, band, total.mean)
                _calibrate(chances, band, [total, mean])
        _calibrate(chances, list(chances), _headlines(odds, chances))
        return chances

    def _bands(self) -> Iterator[list[Outcome]]:
        """A payout with enough books is a band alone. Sparser ones go together, in their own proportions.

        Rounds with no bonus have the fewest books for their chance, so up to their best only theirs count.
        """
        quiet_top = max((payout for payout, bonuses in self._books if not bonuses), default=0)
        band: list[Outcome] = []
        books = 0
        for payout, group in groupby(sorted(self._books), key=attrgetter("payout")):
            widest = _WIDEST_QUIET_BAND if payout <= quiet_top else _WIDEST_BAND
            if band and (
                books >= _BOOKS_IN_A_BAND or payout > band[0].payout * widest or payout == self._odds.cap
            ):
                yield band
                band, books = [], 0
            outcomes = list(group)
            band += outcomes
            books += sum(self._books[each] for each in outcomes if payout > quiet_top or not each.bonuses)
        yield band


def _band_means(band: list[Outcome], wanted: Mapping[int, float]) -> tuple[KnownMean, KnownMean]:
    payouts = [outcome.payout for outcome in band]
    return (
        KnownMean([1] * len(band), fsum(wanted[payout] for payout in set(payouts))),
        KnownMean(payouts, fsum(payout * wanted[payout] for payout in set(payouts))),
    )


def _calibrate(chances: dict[Outcome, float], outcomes: list[Outcome], known: list[KnownMean]) -> None:
    chances.update(zip(outcomes, calibrated([chances[each] for each in outcomes], known), strict=True))


def _among(odds: ModeOdds, payouts: list[int]) -> dict[int, float]:
    """The chance of a payout that no book has goes to the wins on either side, so as to keep its mean."""
    shared = dict.fromkeys(payouts, 0.0)
    wins = [payout for payout in payouts if payout not in (0, odds.cap)] or payouts
    for payout, chance in odds.chances.items():
        if payout in shared:
            shared[payout] += chance
            continue
        place = bisect_left(wins, payout)
        low, high = wins[max(0, place - 1)], wins[min(place, len(wins) - 1)]
        upwards = (payout - low) / (high - low) if high > low else 0.0
        shared[low] += chance * (1 - upwards)
        shared[high] += chance * upwards
    return shared


def _scale(chances: dict[Outcome, float], outcomes: Collection[Outcome], total: float) -> None:
    if now := fsum(chances[outcome] for outcome in outcomes):
        for outcome in outcomes:
            chances[outcome] *= total / now


def _headlines(odds: ModeOdds, outcomes: Collection[Outcome]) -> list[KnownMean]:
    payouts = [outcome.payout for outcome in outcomes]
    return [
        KnownMean([1] * len(payouts), 1),
        KnownMean([payout == 0 for payout in payouts], 1 - odds.hit_rate),
        KnownMean([payout == odds.cap for payout in payouts], odds.cap_chance),
        KnownMean(payouts, odds.mean_payout),
        KnownMean([payout**2 for payout in payouts], odds.mean_payout**2 + odds.payout_sigma**2),
    ]
