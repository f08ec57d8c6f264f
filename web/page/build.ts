// The facts that the build writes into the page's script.

import type { Build } from "./program";

declare const BUILD: Build;

export const build = BUILD;
