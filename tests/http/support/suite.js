import { after, before } from "node:test";
import { startDaemon } from "./daemon.js";

/** One daemon for all the tests of the enclosing `describe`. It is filled in before the first. */
export function sharedDaemon(flags = []) {
  const daemon = {};
  before(async () => Object.assign(daemon, await startDaemon(flags)));
  after(() => daemon.stop());
  return daemon;
}
