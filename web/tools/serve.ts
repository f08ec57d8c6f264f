// Serves the built site until it is stopped.

import { site } from "./paths";
import { serve } from "./server";

// A browser keeps saves by address, so the port stays the same from run to run.
const port = Number(process.env["PORT"] ?? 7620);
await serve(site, port);
console.log(`Open http://localhost:${port}/`);
