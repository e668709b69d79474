import type { IconName } from "../shared/icons";

/** By the part of a scenario's name before any colon. */
const LOOKS: Record<string, [picture: IconName, hint: string]> = {
  bonus: ["star", "From trigger to payout"],
  "full-grid": ["grid", "A coin in every cell"],
  "no-new-coins": ["hourglass", "The respins run out at once"],
  "last-respin-save": ["heart", "A coin at the last chance"],
  jackpot: ["crown", "Won and collected"],
  retrigger: ["spin", "The bonus grows longer"],
  "big-win": ["trophy", "Count-up and celebration"],
};

export function scenarioLook(name: string): { icon: IconName; hint: string } {
  const [family = name] = name.split(":");
  const [icon, hint] = LOOKS[family] ?? ["star", ""];
  return { icon, hint };
}
