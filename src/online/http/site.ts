import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { Reply } from "./reply.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** Files under assets/ are named by their content, so they never change. */
const FOREVER = { "Cache-Control": "public, max-age=31536000, immutable" };

function replyFor(name: string, bytes: Buffer): Reply {
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  return new Reply(200, type, bytes, name.startsWith("assets/") ? FOREVER : {});
}

/** The whole site, by path. A request only ever picks from this map, so none can reach another file. */
export function loadSite(folder: string): Map<string, Reply> {
  const site = new Map<string, Reply>();
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, file);
    if (!statSync(path).isFile()) continue;
    const name = file.replaceAll(sep, "/");
    const reply = replyFor(name, readFileSync(path));
    site.set(`/${name}`, reply);
    if (name === "index.html") site.set("/", reply);
  }
  return site;
}
