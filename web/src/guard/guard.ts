/** Hides the notice that the page could not start, or rewrites it with the exact cause. */

import { filledIn, HOST_FAULTS } from "../protocol/errors";
import { forbidden, type HostFault, whyNotLoaded } from "../protocol/hosting";
import { isNewEnough } from "./browsers";
import { visitorsWords } from "./language";
import { browsersNeeded } from "./words";

/** Calls `onFit` if nothing yet stands in the page's way. */
export function guard(notice: HTMLElement, onFit?: () => void): void {
  const words = visitorsWords(notice);
  const show = (heading: string, text: string): void => {
    notice.textContent = "";
    notice.lang = words.tag;
    notice.appendChild(document.createElement("h1")).textContent = heading;
    notice.appendChild(document.createElement("p")).textContent = text;
    notice.setAttribute("role", "alert");
    notice.hidden = false;
  };
  const refuse = async (heading: string, text: () => string | Promise<string>): Promise<void> => {
    // This keeps the page's module from running. It would also cancel a request made before it.
    window.stop();
    show(heading, await text());
  };

  notice.hidden = true;
  if (!isNewEnough()) {
    refuse(words.tooOld, () => `${browsersNeeded(words)} ${words.update}`);
  } else if (typeof WebAssembly === "undefined") {
    refuse(words.noWebAssembly, () => words.lockdown);
  } else if (!isStyled(notice)) {
    refuse(words.notStarted, () => blameHost(styleSheetUrl()));
  } else {
    onFailedStart(async (failure) => show(words.notStarted, await explain(failure)));
    onPicturesForbidden(() => show(words.notStarted, wordingOf(forbidden(styleSheetUrl()))));
    onFit?.();
  }
}

/** A script waits for the style sheets above it, and the page's one sheet holds `notice.css`. */
function isStyled(notice: HTMLElement): boolean {
  return getComputedStyle(notice).position === "fixed";
}

/** The one-file demo carries its own. */
function styleSheetUrl(): string {
  return document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.href ?? "data:text/css,";
}

/** Modules have run or failed by `DOMContentLoaded`, however slow the line. */
function onFailedStart(report: (failure: Event) => void): void {
  const failures: Event[] = [];
  const note = (event: Event): void => {
    if (event instanceof ErrorEvent || event.target instanceof HTMLScriptElement) failures.push(event);
  };
  const conclude = (): void => {
    removeEventListener("error", note, true);
    // A script that the host or an extension added may fail and do no harm.
    if (failures[0] && !document.querySelector("main")) report(failures[0]);
  };
  addEventListener("error", note, true);
  addEventListener("DOMContentLoaded", conclude, { once: true });
}

/** The page draws its own art from `data:` URLs, and is never told why one did not load. */
function onPicturesForbidden(report: () => void): void {
  addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective, blockedURI }) => {
    if (disposition === "enforce" && effectiveDirective === "img-src" && blockedURI.startsWith("data"))
      report();
  });
}

async function explain(failure: Event): Promise<string> {
  return failure instanceof ErrorEvent
    ? failure.message
    : blameHost((failure.target as HTMLScriptElement).src);
}

async function blameHost(url: string): Promise<string> {
  return wordingOf(await whyNotLoaded(url));
}

function wordingOf({ reason, values }: HostFault): string {
  return filledIn(HOST_FAULTS[reason], values);
}
