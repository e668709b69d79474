"""The `free_spins` bonus of a game file, written on the general mechanism as any designer's would be."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from py_maths.bonuses.free_spins.bonus import RETRIGGER, FreeSpins
from py_maths.bonuses.free_spins.extras import SpinExtras
from py_maths.bonuses.free_spins.idle import idle_extras
from py_maths.bonuses.free_spins.phrases import say
from py_maths.bonuses.free_spins.reading import Retrigger, read_extras, read_retrigger, read_rules, read_spins
from py_maths.bonuses.free_spins.scenarios import extra_scenarios
from py_maths.bonuses.free_spins.states import Prizes, SpinSummary
from py_maths.bonuses.free_spins.wording import award_sentences, extra_rules, spin_sentences
from py_maths.core.errors import GameFileError, IdleSetting, quoted, suggestion
from py_maths.core.money import exact
from py_maths.core.phrases import Phrase
from py_maths.model.base_game import BaseGame, CountTable, WildReels
from py_maths.model.file_part import FilePart
from py_maths.model.reach import Reach
from py_maths.round.bonus import Bonus, BonusScenario
from py_maths.round.trigger import Trigger
from py_maths.round.wording import Rule
from py_maths.spin.spinner import SpinRules


@dataclass(frozen=True)
class FileFreeSpins(FreeSpins[WildReels]):
    """The state is the reels that are stuck."""

    spin_rules: SpinRules
    retriggers_on: Retrigger
    sticky_wilds: bool
    closing_prizes: Prizes
    extras: SpinExtras
    nested_names: tuple[str, ...]

    @staticmethod
    def read(name: str, part: FilePart, game: BaseGame) -> "FileFreeSpins":
        trigger = Trigger.read(part["trigger"])
        sticky = part.get("sticky_wilds", default=False)
        if sticky.value and not any(symbol.expands_on for symbol in game.symbols.values()):
            raise sticky.fault("only a wild that expands can stick. Give a wild `expand`, or remove this.")
        prizes = [(entry["prize"].number(), entry["weight"].value) for entry in part.get("end_prize", [])]
        if prizes:
            part["end_prize"].check_some_weight([weight for _, weight in prizes])
        return FileFreeSpins(
            name,
            trigger,
            read_spins(part["spins"], trigger),
            read_rules(part, game),
            read_retrigger(part.get("retrigger", "trigger"), trigger),
            sticky.value,
            prizes,
            read_extras(part, game),
            tuple(part.value.get("starts", ())),
        )

    def among(self, bonuses: Mapping[str, Bonus]) -> "FileFreeSpins":
        for index, name in enumerate(self.nested_names):
            place = ("bonuses", self.name, "starts", index)
            if name not in bonuses:
                raise GameFileError(place, f"{quoted(name)} is not in `bonuses`. {suggestion(name, bonuses)}")
            if not bonuses[name].can_nest:
                raise GameFileError(place, "a free spin can start only hold-and-win or a pick. Remove this.")
        starts = tuple(bonus for name, bonus in bonuses.items() if name in self.nested_names)
        return replace(self, extras=replace(self.extras, starts=starts))

    def entry_state(self) -> WildReels:
        return ()

    def rules(self, state: WildReels) -> SpinRules:
        return replace(self.spin_rules, stuck=state) if state else self.spin_rules

    def next_state(self, state: WildReels, spin: SpinSummary) -> WildReels:
        return tuple(sorted(state + spin.expanded)) if self.sticky_wilds else state

    def retrigger(self, state: WildReels, spin: SpinSummary) -> int:
        if self.retriggers_on == "trigger":
            return super().retrigger(state, spin)
        if isinstance(self.retriggers_on, CountTable):
            return int(self.retriggers_on.at(spin.trigger_count))
        return int(self.retriggers_on == "any_win" and spin.won)

    def end_prizes(self, _state: WildReels) -> Prizes:
        return self.closing_prizes

    def state_name(self, state: WildReels) -> str:
        if not state:
            return "no reel stuck" if self.sticky_wilds else "any spin"
        by_wild: dict[str, list[str]] = {}
        for reel, wild in state:
            by_wild.setdefault(wild, []).append(str(reel + 1))
        return " and ".join(f"{wild} stuck on {', '.join(reels)}" for wild, reels in by_wild.items())

    def states_for_prizes(self, _game: BaseGame) -> list[WildReels]:
        """Stuck reels change no amount, so one state speaks for all."""
        return [self.entry_state()]

    @property
    def spin_extras(self) -> SpinExtras:
        return self.extras

    @property
    def own_spin_rules(self) -> SpinRules:
        return self.spin_rules

    @property
    def nested_bonuses(self) -> tuple[Bonus, ...]:
        return self.extras.starts

    @property
    def selling_points(self) -> Iterator[Phrase]:
        if self.sticky_wilds:
            yield say("stickyWilds")
        if self.retriggers_on == "any_win":
            yield say("spinWhileYouWin")
        if self.extras.meter:
            yield say("multiplierMeter")
        if self.extras.last_place:
            yield say("risingMultiplier")
        if self.extras.expanding:
            yield say("expanding")

    def own_scenarios(self, game: BaseGame) -> list[BonusScenario]:
        own, retriggers = game.with_steps(self.spin_rules.steps), []
        if self.retriggers_on != "none" and self.extras.spare_spins(int(min(self.spins_table.amounts))) != 0:
            retriggers = [RETRIGGER] if self.retriggers_on == "any_win" else super().own_scenarios(own)
        return [*retriggers, *extra_scenarios(self.extras, own)]

    def idle_settings(self, paid: Reach) -> Iterator[IdleSetting]:
        (own,) = self.reaches(paid.game)
        if self.trigger.symbol is not None and not isinstance(self.spins, int):
            counted = [paid, own] if self.retriggers_on == "trigger" else [paid]
            most = max(map(self.trigger.most_within, counted))
            first = max(count for count in self.spins if count <= self.trigger.count)
            for count in self.spins:
                if not first <= count <= most:
                    yield IdleSetting(
                        ("spins", str(count)), f"the bonus is never won with a count of {count}."
                    )
        if self.spin_rules.pay_mode and own.pays == paid.pays:
            yield IdleSetting(("pay_mode",), "every pay entry has this mode already.")
        if self.sticky_wilds and not own.expansions():
            yield IdleSetting(("sticky_wilds",), "no wild ever expands on these spins, so none can stick.")
        yield from idle_extras(self.extras, own, self.nested_names, self.spin_rules)
        if isinstance(self.retriggers_on, CountTable):
            for count, _ in self.retriggers_on.entries:
                if count > self.trigger.most_within(own):
                    yield IdleSetting(("retrigger", str(count)), f"no free spin has a count of {count}.")

    def wording(self) -> Rule:
        rule, rules = super().wording(), self.spin_rules
        sentences = [
            *rule.sentences,
            *award_sentences(self.retriggers_on, self.trigger, self.extras),
            *spin_sentences(rules, self.extras),
        ]
        if self.sticky_wilds:
            sentences.append(say("sticks"))
        if self.closing_prizes:
            sentences.append(say("endPrize"))
        prizes = [(None, exact(prize)) for prize, weight in self.closing_prizes if weight]
        return rule._replace(sentences=sentences, prizes=prizes, repriced=rules if rules.pay_mode else None)

    def further_rules(self) -> Iterator[Rule]:
        return extra_rules(self.extras)
