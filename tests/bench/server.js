// A server process on loopback, seen from outside: over HTTP and through /proc.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import http from "node:http";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { environment } from "../http/support/daemon.js";

// Below the ports that the kernel hands out, so that none is taken while its server restarts.
let nextPort = 10000 + (process.pid % 200) * 100;

export async function freePort() {
  for (;;) {
    const port = nextPort++;
    const listener = net.createServer().listen(port, "127.0.0.1");
    try {
      await once(listener, "listening");
      await once(listener.close(), "close");
      return port;
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
}

/** Resolves to {status, headers, body}, the body as a Buffer. */
export function send(url, { body, ...options } = {}, client = http) {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    const request = client.request(url, { method, agent: false, ...options }, (reply) => {
      const chunks = [];
      reply.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
      reply.on("end", () =>
        resolve({ status: reply.statusCode, headers: reply.headers, body: Buffer.concat(chunks) }),
      );
    });
    request.on("error", reject).end(body);
  });
}

export class Server {
  #agent = new http.Agent({ keepAlive: true });

  /** Runs the command and waits until /healthz answers on the port. Its log is dropped. */
  static async launch(command, args, port) {
    const server = new Server();
    server.url = `http://127.0.0.1:${port}`;
    server.child = spawn(command, args, { stdio: "ignore", env: environment() });
    await once(server.child, "spawn");
    server.exited = once(server.child, "exit");
    for (let tries = 0; tries < 3000 && server.child.exitCode === null; tries++) {
      if (await send(`${server.url}/healthz`).catch(() => false)) return server;
      await sleep(20);
    }
    await server.stop("SIGKILL");
    throw new Error(`${[command, ...args].join(" ")} did not start`);
  }

  static async start(binary, args = [], port) {
    port ??= await freePort();
    return Server.launch(binary, ["--port", String(port), ...args], port);
  }

  /** The body of the reply, which must be a 200. */
  async post(path, body) {
    const reply = await send(this.url + path, { body, agent: this.#agent });
    if (reply.status !== 200)
      throw new Error(`${path} gave ${reply.status} ${reply.body} for ${body.slice(0, 2000)}`);
    return reply.body;
  }

  /** User and system time of all its threads, from the scheduler's nanosecond counters. */
  cpuSeconds() {
    const tasks = `/proc/${this.child.pid}/task`;
    const times = readdirSync(tasks).map((id) => readFileSync(`${tasks}/${id}/schedstat`, "utf8"));
    return times.reduce((sum, line) => sum + parseInt(line), 0) / 1e9;
  }

  peakMegabytes() {
    const status = readFileSync(`/proc/${this.child.pid}/status`, "utf8");
    return (Number(/VmHWM:\s*(\d+)/.exec(status)[1]) * 1024) / 1e6;
  }

  /** Resolves to the exit code. */
  async stop(signal = "SIGTERM") {
    this.#agent.destroy();
    this.child.kill(signal);
    return (await this.exited)[0];
  }
}

/** Lends `work` a new server, and stops it afterwards. */
export async function withServer(binary, args, work) {
  const server = await Server.start(binary, args);
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}

export const withDaemon = ({ daemon }, work, workers = 1) =>
  withServer(daemon, ["--workers", String(workers)], work);
