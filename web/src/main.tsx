import "./ui/styles/index.css";
import { render } from "preact";
import { repertoire } from "./features";
import { isLink } from "./player/destination";
import { Player } from "./player/player";
import { openBrowserShelf } from "./player/shelf";
import { createSlot } from "./player/slot";
import { catalogue } from "./protocol/catalogue";
import { createStage } from "./stage";
import { Page } from "./ui/page";
import { renderNow } from "./ui/rendering";

const host = Object.assign(document.createElement("div"), { className: "stage" });
const player = new Player({
  catalogue,
  openShelf: openBrowserShelf,
  makeStage: (options) => createStage({ ...options, host }, repertoire),
});
window.slot = createSlot(player, renderNow);
render(<Page player={player} host={host} />, document.body);

// Pasting a link into this tab changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => {
  if (isLink(location.hash)) location.reload();
});
