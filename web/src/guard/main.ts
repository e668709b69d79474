/**
 * A small classic script, so that it runs where the page's own module cannot, and says why that is.
 * It is the first thing in the notice that `plugins/guard.ts` writes, and hides that before it has any text.
 */
import { launchEarly } from "../protocol/launch";
import { guard } from "./guard";

const script = document.currentScript;
const notice = script?.parentElement;
// The lab's notice has no translations, and the one-file demo has nothing to wait for.
const isHostedPlayer = notice?.hasAttribute("data-words") && script?.hasAttribute("src");
if (notice) guard(notice, isHostedPlayer ? launchEarly : undefined);
