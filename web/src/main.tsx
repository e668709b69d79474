import "./ui/styles/index.css";
import { render } from "preact";
import { repertoire } from "./features";
import { onceSpoken, openInLanguage, tagsOf, unknownLanguage } from "./i18n/choice";
import { writeNumbersFor } from "./i18n/language";
import { offlineCopy } from "./offline/copy";
import { isLink } from "./player/destination";
import { ignored } from "./player/parameters";
import { Player, type Surroundings } from "./player/player";
import type { PreviewFrame } from "./player/preview/contract";
import { openBrowserShelf } from "./player/shelf";
import { createSlot } from "./player/slot";
import { catalogue } from "./protocol/catalogue";
import { importAgain } from "./shared/import-again";
import { createStage } from "./stage";
import { sayLanguage } from "./ui/dialogs/language";
import { Page } from "./ui/page";
import { renderNow } from "./ui/rendering";

function start(keeping: Omit<Surroundings, "makeStage">): Player {
  const spoken = openInLanguage(catalogue);
  const host = Object.assign(document.createElement("div"), { className: "stage" });
  const player = new Player({
    ...keeping,
    makeStage: (options) => createStage({ ...options, host }, repertoire),
  });
  writeNumbersFor(player.parameters.locale);
  document.documentElement.classList.toggle("manual-clock", player.parameters.hasManualClock);
  window.slot = createSlot(player, renderNow);
  render(<Page player={player} host={host} />, document.body);

  // `window.slot` cannot wait for a language, so the page is there, unseen, until that has come.
  document.body.classList.add("unspoken");
  onceSpoken(() => {
    document.body.classList.remove("unspoken");
    const unknown = unknownLanguage(catalogue);
    const languages = tagsOf(catalogue).join(", ");
    if (unknown) player.notices.warn(ignored("lang", unknown, "unknownLanguage", { languages }));
  });
  spoken.catch(() => player.notices.warn(sayLanguage("notLoaded")));
  return player;
}

const site = { catalogue, openShelf: openBrowserShelf };
// There is no `frameElement` in another origin's frame, so only this site's lab can hand over a game.
const lab = (frameElement as PreviewFrame | null)?.previewHost;
if (lab) {
  importAgain(() => import("./player/preview/preview"))
    .then(({ FramedPlayer }) => lab.onReady(new FramedPlayer(lab, site, start)))
    .catch(() => lab.onFailure());
} else start({ ...site, offlineCopy: offlineCopy() });

// Pasting a link into this tab changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => {
  if (isLink(location.hash)) location.reload();
});
