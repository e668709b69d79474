/** What the user may do anywhere on the page. */
import { droppedFiles, isZip } from "../player/skins/hand-over";
import type { Lab } from "./lab";
import { CHARTS_TAB, PLAY_TAB } from "./live-game";
import { openFile, openLink } from "./opening";

/** As in the style sheets. */
const NARROW = "(width < 62rem), (height < 32rem)";

/** On a narrow screen the game covers the editor, so it is shown only when it is asked for. */
export function playWhereThereIsRoom({ live }: Lab): void {
  const narrow = matchMedia(NARROW);
  if (!narrow.matches) live.tab.value = PLAY_TAB;
  narrow.addEventListener("change", ({ matches }) => {
    if (matches && live.isShown.value) live.tab.value = CHARTS_TAB;
  });
}

/** A folder or a zip is a skin. `page` is the lab's, or the player's in its frame. */
export function acceptDrops(lab: Lab, page = document): void {
  // The player's Rebrand panel takes its own drops.
  const isOurs = ({ dataTransfer }: DragEvent): boolean =>
    (dataTransfer?.types.includes("Files") ?? false) &&
    (page === document || !page.querySelector(".skin-drop"));
  const showTarget = (isShown: boolean): boolean => {
    const bonus = lab.bonusOnShow.value;
    document.body.dataset.stripsFor = bonus === null ? "the base game" : `the bonus “${bonus}”`;
    return document.body.classList.toggle("dropping", isShown);
  };
  page.addEventListener("dragover", (event) => showTarget(isOurs(event)) && event.preventDefault());
  page.addEventListener("dragleave", (event) => event.relatedTarget ?? showTarget(false));
  // Capturing comes before the JSON editor, which would paste the file into its text.
  const onDrop = (event: DragEvent): void => {
    const { dataTransfer } = event;
    const file = dataTransfer?.files[0];
    showTarget(false);
    if (!file || !isOurs(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const isSkin =
      isZip(file) || [...dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
    lab.notices.attempt(() => (isSkin ? lab.live.wear(droppedFiles(dataTransfer)) : openFile(lab, file)));
  };
  page.addEventListener("drop", onDrop, { capture: true });
}

/** The JSON editor takes these keys first, for its own finer steps. The target RTP and a draft's name are not edits. */
export function acceptUndoKeys({ draft }: Lab): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (event.target instanceof Element && event.target.closest(".tuner input, dialog")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) draft.history.redo();
    else draft.history.undo();
  });
}

export function watchOtherTabs({ drafts, live }: Lab): void {
  addEventListener("storage", () => {
    drafts.refresh();
    live.skins.refresh();
  });
}

/** The link in the address, and each that takes its place. */
export function acceptLinks(lab: Lab): void {
  const open = (): Promise<void> => lab.notices.attempt(() => openLink(lab));
  addEventListener("hashchange", open);
  open();
}
