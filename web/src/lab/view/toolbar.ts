/** The bar along the top: where a game comes from, and where it goes. */

import { catalogue } from "../../protocol/catalogue";
import { type Child, h } from "../../shared/dom";
import { icon } from "../../shared/icons";
import { titleOf } from "../../skins";
import type { Lab } from "../lab";
import { FILE_TYPES, openFile } from "../opening";
import { copyLink, downloadGame, downloadGameSheet, downloadSheet, PAGES, play } from "../sharing";
import { button, glyph, menu, menuItem } from "./widgets";

export function toolbar(lab: Lab): HTMLElement {
  return h(
    "header",
    { class: "toolbar" },
    h("h1", {}, icon("flask"), "Maths lab"),
    h(
      "div",
      { class: "group" },
      ...shippedGames(lab),
      ...filePicker(lab),
      travel(lab, "undo"),
      travel(lab, "redo"),
    ),
    h("div", { class: "group" }, ...downloads(lab), links(lab)),
    playing(lab),
  );
}

/** On a narrow screen only the icon shows. */
function tool(label: string, picture: Child, onclick: () => unknown = () => {}): HTMLButtonElement {
  return button(onclick, { "aria-label": label, title: label }, picture, h("span", {}, label));
}

function opener(label: string): HTMLButtonElement {
  return button(() => {}, { "aria-label": label, title: label }, glyph("more"));
}

function shippedGames(lab: Lab): Child[] {
  const games = tool("Games", icon("games"));
  const items = catalogue.games.map(({ text, view }) =>
    menuItem(titleOf(view), view.features.join(" · "), () => lab.replace(text, text)),
  );
  return [games, menu(games, ...items)];
}

function filePicker(lab: Lab): Child[] {
  const input = h("input", { type: "file", accept: FILE_TYPES, hidden: true });
  input.onchange = () => {
    const file = input.files?.[0];
    // Cleared, so that the same file can be chosen again after it is mended.
    input.value = "";
    if (file) lab.attempt(() => openFile(lab, file));
  };
  return [tool("Open file", glyph("open"), () => input.click()), input];
}

function travel(lab: Lab, direction: "undo" | "redo"): HTMLButtonElement {
  const label = direction === "undo" ? "Undo" : "Redo";
  const control = button(
    () => lab.travel(direction),
    { "aria-label": label, title: label },
    glyph(direction),
  );
  const isPossible = () => (direction === "undo" ? lab.history.canUndo : lab.history.canRedo);
  lab.watch(
    () => [isPossible()],
    () => control.toggleAttribute("disabled", !isPossible()),
  );
  return control;
}

function downloads(lab: Lab): Child[] {
  const download = tool("Download", icon("download"));
  const item = (label: string, detail: string, task: () => Promise<void>) =>
    menuItem(label, detail, async () => {
      download.setAttribute("aria-busy", "true");
      await lab.attempt(task);
      download.removeAttribute("aria-busy");
    });
  const list = menu(
    download,
    item("Game file", "JSON, for the command line and the server", () => downloadGame(lab)),
    item("PAR sheet (HTML)", "One page with charts", () => downloadSheet(lab, ".html")),
    item("PAR sheet (XLSX)", "A workbook with every table", () => downloadSheet(lab, ".xlsx")),
    item("Game sheet", "One printable page, for sales", () => downloadGameSheet(lab)),
  );
  return [download, list];
}

function links(lab: Lab): HTMLElement {
  const copy = (page: string) => () => lab.attempt(() => copyLink(lab, page));
  const more = opener("Other links");
  const list = menu(
    more,
    menuItem("Link to the lab", "To go on editing this game", copy(PAGES.lab)),
    menuItem("Link to the player", "For someone who only plays it", copy(PAGES.player)),
  );
  return h("div", { class: "split" }, tool("Copy link", icon("link"), copy(PAGES.lab)), more, list);
}

function playing(lab: Lab): HTMLElement {
  const start = (scenario?: string) => () => lab.attempt(() => play(lab, scenario));
  const more = opener("Play a scenario");
  const list = menu(more);
  lab.watch(
    ({ view }) => [view],
    ({ view }) => {
      const scenarios = view?.scenarios ?? [];
      more.disabled = !scenarios.length;
      list.replaceChildren(...scenarios.map(({ name, label }) => menuItem(label, "", start(name))));
    },
  );
  return h("div", { class: "split play" }, button(start(), {}, icon("play"), "Play this game"), more, list);
}
