"""All that free spins say to players."""

from py_maths.core.phrases import phrases

_SPINS = "{spins, plural, one {# spin} other {# spins}}"

say = phrases(
    "freeSpins",
    {
        "title": "Free spins",
        "award": (
            "You get {spins, plural, one {# free spin} other {# free spins}}, "
            "at the bet and lines that started them."
        ),
        "awards": "You get {awards}, at the bet and lines that started them.",
        "awardFor": "{spins, plural, one {# free spin} other {# free spins}} for {count}",
        "symbolsAdd": "On a free spin, {count} or more {symbol} symbols add " + _SPINS + ".",
        "reelsAdd": "On a free spin, {count} or more reels with {symbol} symbols add " + _SPINS + ".",
        "triggerAdds": "A free spin that meets the trigger again adds more.",
        "winAdds": "Every free spin that wins adds one more.",
        "nothingAdds": "No more can be won during the bonus.",
        "most": "One bonus gives at most {spins, plural, one {# free spin} other {# free spins}}.",
        "multiplier": "Every win is multiplied by {factor, number}.",
        "drawnForEach": "Every win is multiplied by {factors}, drawn for each spin.",
        "drawnOnce": "Every win is multiplied by {factors}, drawn at the start.",
        "cascadeMultipliers": "Their cascades have multipliers of their own: {multipliers}.",
        "keepsMultiplier": "The multiplier moves on with each cascade, and is kept from spin to spin.",
        "risingMultiplier": "Rising multiplier",
        "otherReels": "They are played on other reels.",
        "ownPaytable": "They have a paytable of their own, on which every symbol pays {how}.",
        "starts": "{bonus} can start on a free spin too.",
        "afterNested": "Such a bonus is not multiplied, and the free spins go on after it.",
        "sticks": "A reel on which a wild expands stays wild until the bonus ends.",
        "endPrize": "After the last spin, one of these prizes is drawn.",
        "expanding": "Expanding symbol",
        "expandingDrawn": "One symbol is drawn as the free spins start: {symbols}.",
        "expandingCounted": (
            "After each spin is paid, count the reels that show it, adjacent or not. Wilds do not count."
        ),
        "expandingPays": "If it pays for that many, it fills those reels and wins that amount on every line.",
        "meter": "Meter",
        "meterCounts": "Every {symbol} that lands during free spins is counted.",
        "level": "At {count}: collected wins × {factor, number}.",
        "levelWithSpins": (
            "At {count}: {spins, plural, one {# more spin} other {# more spins}} "
            "and collected wins × {factor, number}."
        ),
        "levelApplies": "A new multiplier applies from the next spin.",
        "stickyWilds": "Sticky wilds",
        "spinWhileYouWin": "Spin while you win",
        "multiplierMeter": "Multiplier meter",
        "retrigger": "Retrigger",
        "meterLevel": "Meter level",
        "nested": "Bonus in free spins",
    },
)
TITLE = say("title")
