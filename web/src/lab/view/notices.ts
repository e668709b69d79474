/** Messages that float over the page: the latest notice, and a failure of the maths. */
import { h } from "../../shared/dom";
import { icon } from "../../shared/icons";
import type { Lab } from "../lab";
import { openLink } from "../opening";
import type { Notice } from "../state";
import { button } from "./widgets";

const GOOD_NEWS_MS = 7000;

export function notices(lab: Lab): HTMLElement {
  const host = h("aside", { class: "notices", "aria-label": "Messages" });
  const dismiss = (notice: Notice) => lab.state.notice === notice && lab.update({ notice: null });
  const retry = () => {
    lab.retry();
    // A link that was waiting for the maths is still in the address.
    lab.attempt(() => openLink(lab));
  };
  lab.watch(
    ({ notice, failure }) => [notice, failure],
    ({ notice, failure }) => {
      host.replaceChildren();
      if (failure)
        host.append(toast({ text: failure, isError: true, action: { label: "Retry", run: retry } }));
      if (!notice) return;
      host.append(
        toast(
          notice,
          button(() => dismiss(notice), { class: "quiet", "aria-label": "Dismiss" }, icon("close")),
        ),
      );
      if (!notice.isError && !notice.isPending && !notice.link)
        setTimeout(() => dismiss(notice), GOOD_NEWS_MS);
    },
  );
  return host;
}

function toast({ text, isError, isPending, link, action }: Notice, closer?: HTMLElement): HTMLElement {
  return h(
    "div",
    { class: isError ? "toast error" : "toast", role: "alert" },
    icon(isError ? "warning" : isPending ? "history" : "tick"),
    h("p", {}, text, " ", link && h("a", { href: link, target: "_blank" }, "Link to this game")),
    action && button(action.run, {}, action.label),
    closer,
  );
}
