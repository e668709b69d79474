/** The games that a new one can start from. The build writes them into the lab's page alone. */
import { catalogue } from "../protocol/catalogue";
import type { GameView } from "../protocol/types";
import { changed, setAt } from "./game-file";

export interface Template {
  title: string;
  mechanic: string;
  /** The game file's text. */
  text: string;
  view: GameView;
}

export interface TemplateGroup {
  title: string;
  templates: Template[];
}

/** What a game file's text may not hold, though it can be pasted into a field. */
const NOT_TEXT = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export const TEMPLATE_GROUPS = (catalogue as { templates?: TemplateGroup[] }).templates ?? [];

/** By the text of each game made since the page loaded. */
export const newGameViews = new Map<string, GameView>();

/** With no name, it keeps the template's own. */
export function newGame(template: Template, typedName: string): Pick<Template, "text" | "view"> {
  const name = typedName.replace(NOT_TEXT, " ").trim() || template.view.name;
  const text = changed(template.text, (file) => setAt(file, ["name"], name));
  const view = { ...template.view, name };
  newGameViews.set(text, view);
  return { text, view };
}
