// A plain static host, which serves dist/ under a sub-path as GitHub Pages does.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = new URL("../../../dist/", import.meta.url);
const BASE = "/some/repo/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

/** A test can replace `read`, to deploy other files or to fail. With `gzips`, it compresses as real hosts do. */
export async function startHost({ gzips = false } = {}) {
  const host = { url: "", stop, read: (/** @type {string} */ name) => readFile(new URL(name, DIST)) };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", host.url).pathname;
    const name = path.slice(BASE.length) || "index.html";
    const body = path.startsWith(BASE) && (await host.read(name).catch(() => null));
    if (body && gzips) response.setHeader("content-encoding", "gzip");
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain", "cache-control": body ? "max-age=600" : "no-store" });
    response.end(body && gzips ? gzipSync(body) : body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${BASE}`;

  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return host;
}
