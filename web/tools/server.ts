// A file server on loopback that sends the compressed files, as a real host should.

import { createReadStream, existsSync, statSync } from "node:fs";
import { type IncomingMessage, type Server, type ServerResponse, createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".ogg": "audio/ogg",
};

function respond(folder: string, request: IncomingMessage, response: ServerResponse): void {
  // Parsing removes every `..`, and no file of the site has a name that needs decoding.
  const path = URL.canParse(`http://host${request.url}`) ? new URL(`http://host${request.url}`).pathname : "/";
  const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
  if (!existsSync(file) || !statSync(file).isFile()) {
    response.writeHead(404).end();
    return;
  }
  const isCompressed = String(request.headers["accept-encoding"]).includes("br") && existsSync(`${file}.br`);
  const sent = isCompressed ? `${file}.br` : file;
  response.writeHead(200, {
    "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
    "Content-Length": statSync(sent).size,
    "Cache-Control": path.includes("/app-") ? "max-age=31536000, immutable" : "no-cache",
    ...(isCompressed && { "Content-Encoding": "br" }),
  });
  createReadStream(sent).pipe(response);
}

/** With port 0 the system chooses one. */
export function serve(folder: string, port: number): Promise<Server> {
  const server = createServer((request, response) => respond(folder, request, response));
  return new Promise((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", () => resolve(server)));
}
