/** The site's games. They are in the page itself, so the board can be drawn before Python has loaded. */

import { type Catalogue, site } from "./site";

export type { Catalogue };

export const catalogue: Catalogue = site;
