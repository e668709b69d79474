import "./ui/styles/index.css";
import { repertoire } from "./features";
import { postEventsToParent } from "./player/embed";
import { readParameters } from "./player/parameters";
import { Player } from "./player/player";
import { createSlot } from "./player/slot";
import { isLink, Startup } from "./player/startup";
import { catalogue } from "./protocol/catalogue";
import { h } from "./shared/dom";
import { createStage } from "./stage";
import { notify } from "./ui/notices";
import { mountPage } from "./ui/page";

const host = h("div", { class: "stage" });
const main = h("main", {}, host);
document.body.append(main);

const parameters = readParameters(location.search, (text) => notify({ text, tone: "problem" }));
const player = new Player({
  catalogue,
  parameters,
  notify,
  makeStage: (options) => createStage({ ...options, host }, repertoire),
});
if (parameters.embed) postEventsToParent(player);

const startup = new Startup(player);
window.slot = createSlot(player, startup);
mountPage(main, host, player, startup);

// Pasting a link into this tab changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => {
  if (isLink(location.hash)) location.reload();
});
