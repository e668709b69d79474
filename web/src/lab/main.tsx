/** The maths lab: change a game, see its exact price, play it. */
import "../../../py_maths/documents/sheet.css";
import "../ui/styles/icons.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/price.css";
import "./styles/editors.css";
import "./styles/drafts.css";
import "./styles/live.css";
import { render } from "preact";
import { startLab } from "./lab";
import { Page } from "./page";
import { offerUpdates } from "./updates";
import {
  acceptDrops,
  acceptLinks,
  acceptUndoKeys,
  playWhereThereIsRoom,
  watchOtherTabs,
} from "./window-events";

const lab = startLab();
playWhereThereIsRoom(lab);
render(<Page lab={lab} />, document.body);
acceptDrops(lab);
acceptUndoKeys(lab);
acceptLinks(lab);
watchOtherTabs(lab);
offerUpdates(lab);
