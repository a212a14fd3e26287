// Small servers on loopback: another site that embeds the helper, and a proxy with a path prefix.

import { once } from "node:events";
import { createServer, request } from "node:http";

/** Runs `use` with the server's URL, and closes it afterwards. */
export async function withServer(handle, use) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    return await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

/** A handler that answers every request with a page whose main part is `content()`. */
export function sitePage(content) {
  return (_, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(`<!doctype html><html lang="en"><title>A puzzle site</title>
      <main><h1>Today's puzzle</h1>${content()}</main>`);
  };
}

/** A handler that passes on what lies under `prefix`, and notes in `strays` what does not. */
export function prefixProxy(prefix, target, strays) {
  return (incoming, response) => {
    if (!incoming.url.startsWith(`${prefix}/`)) {
      strays.push(incoming.url);
      response.writeHead(404).end();
      return;
    }
    const { method, headers } = incoming;
    const outgoing = request(target + incoming.url.slice(prefix.length), { method, headers });
    outgoing.on("response", (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    outgoing.on("error", () => response.destroy());
    incoming.pipe(outgoing);
  };
}
