import { readdirSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { extname, join } from "node:path";

const TYPES: Record<string, string | undefined> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Another name means that some other site has pointed its own at this machine. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Every plain file under a folder, by the path of its URL. */
function readTree(folder: string, prefix = "/"): [string, Buffer][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, Buffer][] => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return readTree(path, `${prefix}${entry.name}/`);
    return entry.isFile() ? [[prefix + entry.name, readFileSync(path)]] : [];
  });
}

/** A server of a folder's files. They are read beforehand, so no request ever reaches the disk. */
export function serveFiles(folder: string): Server {
  const files = new Map(readTree(folder));
  return createServer(({ method, url = "", headers }, response) => {
    const answer = (status: number, body: string | Buffer, type = "text/plain"): void => {
      response.writeHead(status, {
        "Content-Type": `${type}; charset=utf-8`,
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-cache",
        Allow: "GET, HEAD",
      });
      response.end(body);
    };
    if (!OWN_HOST.test(headers.host ?? "")) return answer(403, "Open this as 127.0.0.1.\n");
    if (method !== "GET" && method !== "HEAD") return answer(405, "Only GET is served.\n");
    const path = url.split("?")[0].replace(/^\/$/, "/index.html");
    const file = files.get(path);
    if (file) answer(200, file, TYPES[extname(path)]);
    else answer(404, "There is no such file.\n");
  });
}
