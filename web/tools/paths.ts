// Where the sources and the built site are.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const target = resolve(root, process.env["CARGO_TARGET_DIR"] ?? "target");
export const site = resolve(target, "web");
