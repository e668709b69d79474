/** The controls' icons, on a 24-unit square: lines to stroke, and shapes to fill. */

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z";
const SPEAKER = "M3.5 9.5v5h3.5l4.5 4v-13l-4.5 4z";

export const ICONS = {
  spin: {
    lines: "M4.6 10.7a7.5 7.5 0 0 1 12.6-4.1M19.4 13.3a7.5 7.5 0 0 1-12.6 4.1",
    shapes: "M20.9 10.3l-6.4-1.2 5.1-5.1zM3.1 13.7l6.4 1.2-5.1 5.1z",
  },
  skip: { shapes: "M5 6.5l7 5.5-7 5.5zM13 6.5l7 5.5-7 5.5z" },
  turbo: { shapes: "M13.8 2.5l-8.6 11h5.6l-1 8 9-11.4h-5.8z" },
  autoplay: { lines: "M20.5 12a8.5 8.5 0 1 1-2.8-6.3M19 2.5v4h-4", shapes: "M10 8.8l5.2 3.2-5.2 3.2z" },
  coins: { lines: "M5 7c0-4.5 14-4.5 14 0s-14 4.5-14 0v10c0 4.5 14 4.5 14 0v-10M5 12c0 4.5 14 4.5 14 0" },
  plus: { lines: "M12 6v12M6 12h12" },
  minus: { lines: "M6 12h12" },
  close: { lines: "M6 6l12 12M18 6l-12 12" },
  menu: { lines: "M4.5 6.5h15M4.5 12h15M4.5 17.5h15" },
  games: { shapes: "M4.5 4.5h5.5v5.5h-5.5zM14 4.5h5.5v5.5h-5.5zM4.5 14h5.5v5.5h-5.5zM14 14h5.5v5.5h-5.5z" },
  star: { shapes: "M12 3.2l2.7 5.7 6.1.8-4.5 4.3 1.2 6.1-5.5-3-5.5 3 1.2-6.1-4.5-4.3 6.1-.8z" },
  history: { lines: "M3.5 12a8.5 8.5 0 1 0 2.8-6.3M5 2.5v4h4M12 7.5v5l3.2 1.9" },
  rules: { lines: `${RING}M12 11v6M12 7.4v.1` },
  sound: { lines: "M15 9a4.2 4.2 0 0 1 0 6M17.8 6a8.3 8.3 0 0 1 0 12", shapes: SPEAKER },
  muted: { lines: "M15.5 9.5l5 5M20.5 9.5l-5 5", shapes: SPEAKER },
  expand: { lines: "M4 9v-5h5M15 4h5v5M20 15v5h-5M9 20h-5v-5" },
  shrink: { lines: "M9 4v5h-5M20 9h-5v-5M15 20v-5h5M4 15h5v5" },
  camera: {
    lines: "M3 7.5h4.2l1.6-2.5h6.4l1.6 2.5h4.2v11.5h-18zM12 9.7a3.2 3.2 0 1 0 0 6.4a3.2 3.2 0 0 0 0-6.4z",
  },
  clip: { lines: "M3 6.5h12.5v11h-12.5zM15.5 10.5l5.5-3v9l-5.5-3" },
  link: {
    lines:
      "M10 14l4-4M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5l-1.5 1.5M13 17.5l-1.5 1.5a4.6 4.6 0 0 1-6.5-6.5l1.5-1.5",
  },
  play: { shapes: "M8 5.5l10.5 6.5-10.5 6.5z" },
  brush: { lines: "M20 4l-8.5 6.5 2 2zM9 13c-3 0-3 3-3 4s-1 2-2.5 2.5c5 2 9-.5 7.7-4.3z" },
  download: { lines: "M12 3.5v11.5M7 10.5l5 5 5-5M4 17v3h16v-3" },
  code: { lines: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 4.5l-3 15" },
  stand: { lines: "M3 4.5h18v12h-18zM8 20.5h8M12 16.5v4", shapes: "M10.5 8.3l3.7 2.2-3.7 2.2z" },
  flask: { lines: "M8.5 3.5h7M10 3.5v6l-5.5 9.5.8 1.5h13.4l.8-1.5-5.5-9.5v-6M7 15h10" },
  grid: {
    shapes:
      "M4 4h3v3h-3zM10.5 4h3v3h-3zM17 4h3v3h-3zM4 10.5h3v3h-3zM10.5 10.5h3v3h-3zM17 10.5h3v3h-3zM4 17h3v3h-3zM10.5 17h3v3h-3zM17 17h3v3h-3z",
  },
  cascade: { lines: "M7 3v4M17 3v9M12 3v2", shapes: "M4.5 10h5v5h-5zM4.5 16.5h5v5h-5zM14.5 16.5h5v5h-5z" },
  meter: { lines: "M4 20h16", shapes: "M5 13h3v4h-3zM10.5 9h3v8h-3zM16 4h3v13h-3z" },
  nested: {
    lines: "M4 4h16v16h-16z",
    shapes: "M12 7.5l1.4 2.9 3.1.4-2.3 2.2.6 3.1-2.8-1.5-2.8 1.5.6-3.1-2.3-2.2 3.1-.4z",
  },
  hourglass: {
    lines: "M6 3.5h12M6 20.5h12M7.5 3.5v3.5l9 10v3.5M16.5 3.5v3.5l-9 10v3.5",
    shapes: "M12 15.5l3 4h-6z",
  },
  heart: { shapes: "M12 20l-7.3-7.6a4.6 4.6 0 1 1 7.3-5.4a4.6 4.6 0 1 1 7.3 5.4z" },
  crown: { lines: "M5.5 19.5h13", shapes: "M3.5 7l4.8 4 3.7-6.5 3.7 6.5 4.8-4-2 9h-13z" },
  specialCoin: { lines: RING, shapes: "M12.9 7l-3.9 5.6h2.7l-.6 4.4 3.9-5.7h-2.7z" },
  unlock: { lines: "M8 11v-4a4 4 0 0 1 7.8-1.2M5.5 11h13v9.5h-13zM12 14.5v2.5" },
  trophy: {
    lines: "M7 6h-3.5c0 3.5 1.5 5 4 5M17 6h3.5c0 3.5-1.5 5-4 5M12 14v5M8 20h8",
    shapes: "M7 3.5h10v6a5 5 0 0 1-10 0z",
  },
  warning: { lines: "M12 3.5l9.5 16.5h-19zM12 10v4.5M12 17.2v.1" },
  tick: { lines: `${RING}M8 12.3l2.8 2.8 5.2-5.6` },
} satisfies Record<string, { lines?: string; shapes?: string }>;

export type IconName = keyof typeof ICONS;
