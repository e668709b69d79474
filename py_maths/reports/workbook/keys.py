"""The keys of a game file, outside its bonuses, in a workbook's words."""

from py_maths.bonuses.specification import Key

_FROM_0 = "Reels count from 0, so 0 is Reel 1."
_PRIZES = "Prizes are in total bets."

GAME_KEYS = {
    "format": Key("Format", "The version of the game file's format."),
    "name": Key("Name", "The game's title, which the hash leaves out."),
    "rows": Key("Rows", "The height of each reel, or the most where it varies.", "Reel", "Rows"),
    "row_weights": Key("Weights of heights", "Each reel draws its own.", "Rows", "Weight", "by reel"),
    "credits": Key("Credits", "How many credits the total bet is."),
    "direction": Key("Direction", "Lines pay from the left, or from both ends."),
    "wild_multipliers": Key("Multipliers", "How the factors on a win's cells combine: see Rules."),
    "scatters_counted": Key("Scatters counted", "Before or after wilds expand."),
    "max_win": Key("Max win", "The cap on a round, in total bets."),
    "reel_counts": Key("Reel counts", "The base strips are laid out from these.", "Symbol", layout="by reel"),
    "paylines": Key("Paylines", "The row on each reel, where 0 is the top.", "Line", layout="records"),
    "symbols": Key("Symbols", "", "Symbol", "Name", "records"),
    "wild": Key("Wild", "whether it stands in for others (blank is no)."),
    "wild_replace": Key("Replaced", "whether wilds stand in for it (blank is yes)."),
    "stack": Key("Stack", "the runs in which strips are laid out, which plays no part in a spin."),
    "expand": Key("Reels that it fills", _FROM_0, "No.", "Reel index"),
    "multiplier": Key("Multiplier", "a factor on each cell that shows it (blank is 1)."),
    "split": Key("Split"),
    "of": Key("Of", "The symbol that it is."),
    "count": Key("Count", "How many it counts as, or how many are needed."),
    "values": Key("Values", f"Each coin draws one. {_PRIZES}", "No.", layout="records"),
    "prize": Key("Prize"),
    "weight": Key("Weight"),
    "jackpot": Key("Jackpot"),
    "bomb": Key("Bomb factors", "Each bomb draws one.", "No.", layout="records"),
    "factor": Key("Factor"),
    "cascade": Key("Cascades"),
    "multipliers": Key("Multipliers", "The last stands for all later boards.", "Board", "Factor"),
    "scatters": Key("Scatters", "Paid once on the last board, or paid and removed on every board."),
    "steps": Key("Steps", "In order.", "Step", layout="records"),
    "kind": Key("Kind"),
    "symbol": Key("Symbol"),
    "chance": Key("Chance", "The share of spins on which it happens."),
    "shared": Key("Shared", "One draw serves every tile (blank is yes)."),
    "from": Key("From"),
    "to": Key("To"),
    "weights": Key("Weights", "", "Symbol", "Weight"),
    "ladder": Key("Ladder", "From the lowest rung.", "Rung", "Symbol"),
    "reels": Key("Reels", f"In a trigger, how many must show it. In a list: {_FROM_0}", "No.", "Reel index"),
    "bonuses": Key(
        "Bonuses", "In the order of play. The n-th is on the sheet Bonus n.", "Bonus", layout="records"
    ),
    "trigger": Key("Trigger"),
    "modes": Key("Modes", "", "Mode", layout="records"),
    "cost": Key("Cost", "the stake, in total bets."),
    "bonus": Key("Bonus", "the one that it buys."),
}
