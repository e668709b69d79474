/** Every kind of bonus, one to a line. */

export { freeSpins } from "./free-spins";
export { holdAndWin } from "./hold-and-win";
export { pick } from "./pick";
export { walkingWilds } from "./walking-wilds";
