// A lean keep-alive client: Node's own would cost several times more than the daemon under test.

import { once } from "node:events";
import net from "node:net";

const LAST_CHUNK = "\r\n0\r\n\r\n";

function unchunked(text) {
  let body = "";
  for (let at = 0, size; (size = parseInt(text.slice(at, at + 8), 16)); at += size + 2) {
    at = text.indexOf("\r\n", at) + 2;
    body += text.slice(at, at + size);
  }
  return body;
}

/** The reply in `text`, or null if more is to come. */
function wholeReply(text) {
  const start = text.indexOf("\r\n\r\n") + 4;
  if (start < 4) return null;
  const status = Number(text.slice(9, 12));
  const length = /\r\nContent-Length: (\d+)/.exec(text.slice(0, start))?.[1];
  if (length === undefined)
    return text.endsWith(LAST_CHUNK) ? { status, body: unchunked(text.slice(start)) } : null;
  return text.length >= start + Number(length) ? { status, body: text.slice(start) } : null;
}

/** Resolves to the socket, and `reply()`, which awaits the next one. */
export async function open(daemon) {
  const socket = net.connect({ port: daemon.port, host: "127.0.0.1", noDelay: true });
  await once(socket, "connect");
  let text = "";
  let waiter;
  const settle = () => {
    const reply = waiter && wholeReply(text);
    if (reply) {
      waiter.resolve(reply);
      [text, waiter] = ["", undefined];
    } else if (socket.destroyed) {
      waiter?.reject(new Error(`the connection closed after: ${text.slice(0, 200)}`));
    }
  };
  socket.on("data", (data) => {
    text += data.latin1Slice();
    settle();
  });
  socket.on("error", () => {}).on("close", settle);
  const reply = () =>
    new Promise((resolve, reject) => {
      waiter = { resolve, reject };
      settle();
    });
  return { socket, reply };
}

export function ask(connection, request) {
  connection.socket.write(request);
  return connection.reply();
}
