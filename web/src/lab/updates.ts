/** The lab of an exported site keeps the offline copy too. It never reloads by itself: Undo would be lost. */
import { offlineCopy } from "../offline/copy";
import { once } from "../shared/once";
import type { Lab } from "./lab";

export function offerUpdates({ pricing, notices }: Lab): void {
  const copy = offlineCopy();
  if (!copy) return;
  once(
    () => pricing.good.value !== null,
    () => copy.begin({ isGuest: top !== self }),
  );
  const action = { label: "Reload", run: () => location.reload() };
  once(
    () => copy.successor.value?.is === "saved" && !notices.latest.value,
    () => notices.show({ text: "A new version is ready. Your drafts are kept.", isLasting: true, action }),
  );
}
