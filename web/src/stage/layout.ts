/** Where everything goes, in device pixels. */

import { type Box, centreOf, type Point } from "../shared/canvas/pen";

export interface Room {
  /** The part of the canvas that the controls leave free. */
  area: Box;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  rows: number[];
  jackpots: number;
  /** With variable rows, `rows` are only the frames, and each reel's cells stretch to fill its own. */
  stretches?: boolean;
}

interface Cabinet {
  cell: { width: number; height: number };
  border: number;
  board: Box;
}

interface Surroundings {
  logo: Box;
  /** One for each jackpot, the lowest first. */
  ladder: Box[];
  /** Where the counters go, when there are this many. */
  counters(count: number): Box[];
}

export interface Layout extends Cabinet, Surroundings {
  area: Box;
  reels: Box[];
  stretches: boolean;
  /** The plate on the cabinet's head that gives the number of ways, if the cells stretch. */
  ways: Box | null;
  /** The side of a symbol's sprite. */
  symbol: number;
  /** The strip on the cabinet's foot that says what is happening. */
  note: Box;
  /** A hundredth of the width that a headline may take. */
  unit: number;
  /** The middle of an announcement. */
  middle: Point;
}

/** The cabinet's border and the note under it, in borders. */
const FOOT = 2.1;
/** The most that a cell's width may be of its height, and the reverse. One that stretches starts out squat. */
const CELL_SHAPES = { fixed: { wide: 1.24, tall: 1.2 }, stretching: { wide: 1.62, tall: 0.95 } };

function noteHeight({ area, ratio }: Room, border: number): number {
  return Math.round(Math.max(border * 1.9, Math.min(24 * ratio, area.height * 0.08)));
}

/** The height of the plate with the number of ways, of which most stands above the cabinet's border. */
function waysHeight({ area, ratio, stretches }: Room): number {
  return stretches ? Math.round(Math.max(Math.min(area.width, area.height) * 0.068, 25 * ratio)) : 0;
}

/** The largest cabinet that fits in a space, centred there. */
function fitCabinet(whole: Box, room: Room): Cabinet {
  const { rows } = room;
  const head = waysHeight(room) * 0.7;
  const space = { ...whole, y: whole.y + head, height: whole.height - head };
  const shape = CELL_SHAPES[room.stretches ? "stretching" : "fixed"];
  const [cols, tallest] = [rows.length, Math.max(...rows)];
  const roughCell = Math.min(space.width / cols, space.height / tallest);
  const border = Math.round(Math.min(space.width * 0.025, space.height * 0.042, roughCell * 0.22));
  const widest = (space.width - border * 2.5) / cols;
  const highest = (space.height - border * (1.3 + FOOT)) / tallest;
  const even = (length: number): number => Math.max(2, Math.floor(length / 2) * 2);
  const cell = {
    width: even(Math.min(widest, highest * shape.wide)),
    height: even(Math.min(highest, widest * shape.tall)),
  };
  const [width, height] = [cell.width * cols, cell.height * tallest];
  const x = Math.round(space.x + (space.width - width) / 2);
  const y = Math.round(space.y + (space.height - height - border * (FOOT - 1.3)) / 2);
  return { cell, border: Math.max(2, border), board: { x, y, width, height } };
}

/** Equal plates in rows of `across`, no taller than `tallest`, centred in a space. */
function plates(space: Box, count: number, across: number, tallest: number, aspect: number): Box[] {
  const down = Math.ceil(count / across);
  const height = Math.floor(Math.min(space.height / down, tallest));
  const width = Math.floor(Math.min(space.width / across, height * aspect));
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    const x = space.x + space.width / 2 + ((index % across) - inRow / 2) * width;
    return { x, y: space.y + space.height / 2 + (row - down / 2) * height, width, height };
  });
}

/** The ladder on the left and the counters on the right; the logo above, or aside if that gains room. */
function sideways(room: Room): Cabinet & Surroundings {
  const { area, ratio, jackpots, stretches } = room;
  const middle = { ...area, x: area.x + area.width * 0.15, width: area.width * 0.7 };
  const full = fitCabinet(middle, room);
  const logoAside = stretches || area.height < 400 * ratio || full.board.width < area.width * 0.57;
  const header = area.height * 0.135;
  const cabinet = logoAside
    ? full
    : fitCabinet({ ...middle, y: area.y + header, height: area.height - header }, room);
  const { board, border } = cabinet;
  const width = Math.min(board.x - area.x - border * 1.9, area.height * 0.56);
  const left = { ...board, x: board.x - border * 1.5 - width, width };
  const right = { ...left, x: board.x + board.width + border * 1.5 };
  const logo = logoAside
    ? { ...left, y: area.y + area.height * 0.02, height: area.height * (jackpots ? 0.27 : 0.48) }
    : { x: board.x, y: area.y, width: board.width, height: board.y - area.y - border * 1.1 };
  const ladderTop = logoAside ? logo.y + logo.height : board.y;
  const ladder = { ...left, y: ladderTop, height: board.y + board.height - ladderTop };
  return {
    ...cabinet,
    logo,
    ladder: plates(ladder, jackpots, 1, Math.min(width * 0.52, area.height * 0.16), 3).reverse(),
    counters: (count) => plates(right, count, 1, Math.min(width * 0.66, area.height * 0.17), 1.8),
  };
}

/** From the top: logo, ladder, cabinet, counters. */
function upright(room: Room): Cabinet & Surroundings {
  const { area, jackpots } = room;
  const across = jackpots === 4 && area.height > area.width * 1.5 ? 2 : Math.min(jackpots, 4);
  const plateHeight = Math.min(area.width * 0.135, area.height * 0.095);
  const ladderHeight = jackpots ? plateHeight * Math.min(2, Math.ceil(jackpots / across)) : 0;
  const footer = Math.min(area.width * 0.19, area.height * 0.125);
  const header = area.height * 0.13 + ladderHeight;
  const space = { ...area, y: area.y + header, height: area.height - header - footer * 1.12 };
  const cabinet = fitCabinet(space, room);
  const { board, border } = cabinet;
  // Most of any spare height goes to the logo, and the reels come down towards the thumb.
  const head = waysHeight(room) * 0.7;
  board.y += Math.round((board.y - head - space.y - border * 1.3) * 0.7);
  const ladderTop = board.y - head - border * 1.6 - ladderHeight;
  const column = { x: area.x + area.width * 0.02, width: area.width * 0.96 };
  const below = { ...column, y: board.y + board.height + noteHeight(room, border), height: footer };
  return {
    ...cabinet,
    logo: { ...column, y: area.y + area.height * 0.01, height: ladderTop - area.y - area.height * 0.015 },
    ladder: plates(
      { ...column, y: ladderTop, height: ladderHeight },
      jackpots,
      across,
      plateHeight,
      3.5,
    ).reverse(),
    counters: (count) => plates(below, count, count, footer, 2.3),
  };
}

export function layOut(room: Room): Layout {
  const { area, rows, stretches = false } = room;
  const parts = area.width > area.height * 1.2 ? sideways(room) : upright(room);
  const { board, cell, border } = parts;
  const reels = rows.map((count, col) => ({
    x: board.x + col * cell.width,
    y: board.y + (board.height - count * cell.height) / 2,
    width: cell.width,
    height: count * cell.height,
  }));
  const height = noteHeight(room, border);
  const width = Math.round(Math.min(Math.max(board.width * 0.62, height * 14), area.width * 0.86));
  const note = {
    x: board.x + (board.width - width) / 2,
    y: board.y + board.height,
    width,
    height,
  };
  const unit = Math.min(area.width, area.height * 1.35) / 100;
  const middle = { x: centreOf(board).x, y: (centreOf(area).y + centreOf(board).y) / 2 };
  const ways = stretches ? waysBox(board, waysHeight(room)) : null;
  const symbol = stretches ? cell.width : Math.min(cell.width, cell.height);
  return { ...parts, area, reels, stretches, ways, note, unit, middle, symbol };
}

function waysBox(board: Box, height: number): Box {
  const width = Math.round(Math.min(height * 6.4, board.width));
  return { x: centreOf(board).x - width / 2, y: board.y - height, width, height };
}

/** The box of a cell that is `row` cells down a reel of so many, where neither need be whole. */
export function boxOnReel(reel: Box, row: number, rows: number): Box {
  const height = reel.height / rows;
  return { x: reel.x, y: reel.y + row * height, width: reel.width, height };
}

/** A plate on the cabinet's top edge, as the note is on its foot. */
export function crestBox({ area, board, note }: Layout): Box {
  const height = Math.round(note.height * 1.2);
  const width = Math.round(Math.min(height * 9, note.width));
  return { x: centreOf(board).x - width / 2, y: Math.max(board.y - note.height, area.y), width, height };
}

/** A point this many units below the middle of an announcement. */
export function bannerPoint({ middle, unit }: Layout, below: number): Point {
  return { x: middle.x, y: middle.y + below * unit };
}

/** Where the light behind an announcement comes from. */
export function curtainCentre(layout: Layout): Point {
  return bannerPoint(layout, -3);
}
