/** The maths lab: change a game, see its exact price, play it. */
import "../../../py_maths/reports/sheet.css";
import "../ui/styles/icons.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/price.css";
import "./styles/editors.css";
import { catalogue } from "../protocol/catalogue";
import { h, messageOf } from "../shared/dom";
import { readDraft } from "./draft-store";
import { editors } from "./editors";
import { Lab } from "./lab";
import { openFile, openLink } from "./opening";
import { notices } from "./view/notices";
import { priceBar } from "./view/price";
import { results } from "./view/results";
import { toolbar } from "./view/toolbar";

function restoredLab(): Lab {
  const text = catalogue.games[0]?.text ?? "";
  const fresh = { text, good: text, start: text };
  try {
    return new Lab(readDraft() ?? fresh);
  } catch (error) {
    const lab = new Lab(fresh);
    lab.update({ notice: { text: messageOf(error), isError: true } });
    return lab;
  }
}

function acceptDrops(lab: Lab): void {
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  const showTarget = (isShown: boolean) => document.body.classList.toggle("dropping", isShown);
  addEventListener("dragover", (event) => showTarget(holdsFiles(event)) && event.preventDefault());
  addEventListener("dragleave", (event) => event.relatedTarget ?? showTarget(false));
  // Capturing comes before the JSON editor, which would paste the file into its text.
  const onDrop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    showTarget(false);
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    lab.attempt(() => openFile(lab, file));
  };
  addEventListener("drop", onDrop, { capture: true });
}

/** The JSON editor takes these keys first, for its own finer steps. The target RTP is no part of the draft. */
function acceptUndoKeys(lab: Lab): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (event.target instanceof Element && event.target.closest(".tuner input")) return;
    event.preventDefault();
    lab.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}

const lab = restoredLab();
document.body.append(toolbar(lab), h("main", {}, priceBar(lab), editors(lab), results(lab)), notices(lab));
acceptDrops(lab);
acceptUndoKeys(lab);
addEventListener("hashchange", () => lab.attempt(() => openLink(lab)));
lab.attempt(() => openLink(lab));
