"""What is said to players of a game's base spin and its modes."""

from py_maths.core.phrases import phrases

_REELS = "{count, plural, one {reel} other {reels}} {reels}"

say = phrases(
    "rules",
    {
        "maxWin": "Max win",
        "cap": "A round pays at most {times, number} times the bet.",
        "capStops": "As soon as it has won that much it stops, and any spins or picks left are not played.",
        "split": "Is {symbol}, and counts {count} times in ways wins.",
        "wild": "Wild: stands in for every symbol.",
        "wildExcept": "Wild: stands in for every symbol except {symbols}.",
        "expands": "On " + _REELS + " it fills the whole reel.",
        "coversScatters": "Scatters that it covers do not count.",
        "everyFactor": "Multiplies each win that it is in by {factor, number}. Several multiply together.",
        "largestFactor": "Multiplies a win where it stands in by {factor, number}. Only the largest counts.",
        "addedFactor": "Multiplies each line win that it is in by {factor, number}. Several add up.",
        "cascades": "Cascades",
        "cascadeFalls": "Winning symbols burst, the rest fall, and new ones drop in, until nothing wins.",
        "cascadeMultipliers": "Each board of a spin has the next multiplier on its wins: {multipliers}.",
        "scattersLast": "Scatters pay once, on the last board, and are not multiplied.",
        "scattersEvery": "Scatters pay on every board and burst like any other win, but are not multiplied.",
        "triggersLast": "Only the last board can start a bonus.",
        "bombLands": "Lands with a multiplier of {factors}.",
        "bombMultiplies": (
            "After the last cascade the multipliers in view are added together, "
            "and their sum multiplies the spin's wins, scatter pays aside."
        ),
        "variableRows": "Variable rows",
        "heights": "On every spin, each reel shows from {least} to {most} symbols.",
        "mostWays": "That makes up to {ways, number} ways.",
        "cashCollect": "Cash collect",
        "coinValues": "Every {coin} lands with one of these values.",
        "collector": "Each {collector} in view wins the value of every {coin} in view.",
        "whenAlways": "On every {spin, select, paid {paid spin} free {free spin} other {spin}}",
        "whenSometimes": (
            "On {percent, number}% of {spin, select, paid {paid spins} free {free spins} other {spins}}"
        ),
        "giant": "Giant symbol",
        "giantFills": "{when}, one giant symbol fills " + _REELS + ".",
        "giantCounts": "It counts as that symbol in every cell that it covers.",
        "mystery": "Mystery tiles",
        "mysteryShared": "{mystery} tiles all turn into the same symbol: {symbols}.",
        "mysteryApart": "{mystery} tiles each turn into a symbol of their own: {symbols}.",
        "transform": "Transform",
        "transforms": "{when}, each {source} becomes {target}.",
        "upgrade": "Upgrade",
        "upgrades": "{when}, symbols climb one rung: {ladder}.",
        "paying": "How wins are paid",
        "mostPay": "Symbols pay {how}.",
        "somePay": "{symbols} symbols pay {how}.",
        "bestOnLine": "Each line pays only its best win.",
        "mixPays": "Any mix of {symbols} on a line pays too.",
        "bestFromEachEnd": (
            "Each line pays its best win from each end. If one run covers the line, only the higher is paid."
        ),
        "eachCluster": "Each cluster pays for its own size. A wild can join clusters of several symbols.",
        "winsAdd": "All wins on a spin add up, and stand even when a bonus starts.",
        "fewerLines": (
            "The bet pays for all {all} lines, "
            "but only {played, plural, one {the first is} other {the first # are}} being played."
        ),
        "forfeitedLines": "The others win nothing, and those in play pay no more for it.",
        "fixedLines": "All {lines} lines are played on every spin.",
    },
)

say_mode = phrases(
    "modes",
    {
        "ante": "Ante bet",
        "named": "{title} ({name})",
        "buy": "Buy: {title}",
        "buys": (
            "For {times, number} times the bet, the next spin is sure to start the bonus. "
            "Its other wins are paid too."
        ),
        "costs": "While it is on, each round costs {times, number} times the bet.",
        "otherReels": "The paid spin is played on other reels.",
        "prizesStay": "Prizes stay multiples of the bet, not of what the round costs.",
    },
)

say_feature = phrases(
    "features",
    {
        "lines": "{count, plural, one {# line} other {# lines}}",
        "ways": "{count, plural, one {# way} other {# ways}}",
        "mostWays": "Up to {count, number} ways",
        "bothWays": "Pays both ways",
        "anywhere": "Pays anywhere",
        "cluster": "Cluster pays",
        "bombs": "Multiplier bombs",
        "buy": "Bonus buy",
        "reveal": "Mystery tiles",
        "transform": "Transforms",
        "upgrade": "Upgrades",
        "giant": "Giant symbols",
        "expanding": "Expanding wilds",
        "multipliers": "Multipliers",
        "splits": "Split symbols",
    },
)
