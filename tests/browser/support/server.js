// A static server that sends the headers in netlify.toml, as Netlify would.

import { resolveConfig } from "@netlify/config";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = process.env.XO_DIST ?? join(ROOT, "dist");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

export const netlifyConfig = () => resolveConfig({ cwd: ROOT, repositoryRoot: ROOT, offline: true, buffer: true });

/**
 * Serves the production build from a sub-folder. Setting `site.alter(path, body)` changes
 * what is sent; it may return a stream, and returning nothing gives a 404.
 */
export async function serve() {
  const headers = (await netlifyConfig()).config.headers.find((rule) => rule.for === "/*").values;
  const site = { alter: (path, body) => body, requests: [], read: (path) => readFile(join(DIST, path)) };
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, "http://localhost").pathname).replace(/^\/games\/xo\//, "") || "index.html";
    site.requests.push(path);
    const body = await site.alter(path, await site.read(path).catch(() => undefined));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { ...headers, "content-type": type, "cache-control": "no-cache" });
    if (body instanceof Readable) body.pipe(response);
    else response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}/games/xo/`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
