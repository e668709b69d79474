/** The forest's colours. Bark, water and stone run from shade to light. */

export const SUNLIT = {
  sky: ["#ffe98f", "#a8d66a", "#2f8f6a"],
  haze: "#58ad7c",
  light: "#ffd24a",
  berry: "#e8284a",
  foliage: { lit: "#9ad63a", shade: "#06301f" },
  bark: ["#120804", "#3d1f0e", "#8a5226", "#f0b85e"],
  water: ["#064a5c", "#12909e", "#6fe0d9", "#ffffff"],
  stone: ["#0c1c1a", "#3a4a47", "#7a8a70", "#b8dc5a"],
};
export const DUSK = {
  sky: ["#120f4a", "#5a3494", "#f08a7a"],
  haze: "#5c4fa8",
  light: "#ff9a7a",
  berry: "#9a4ad0",
  foliage: { lit: "#2f9a94", shade: "#03101f" },
  bark: ["#05030c", "#1a1024", "#42294a", "#a86a6a"],
  water: ["#070f3d", "#1c3d94", "#5c9ae6", "#d9ecff"],
  stone: ["#04081a", "#1a2147", "#3d4a7a", "#4fa8a0"],
};

export type Mood = typeof SUNLIT;
