export const GOLD = "#ffc531";
export const INK = "#1a0710";

export const JEWELS = {
  ruby: "#ee1c3a",
  sapphire: "#1f7bff",
  emerald: "#12c256",
  amethyst: "#ab3cf5",
  amber: "#ff8a14",
  turquoise: "#10c9d6",
  rose: "#ff45a8",
};
