import { ServiceError } from "./client.js";
import { button, fill, h, iconButton } from "./dom.js";

const NOTE_SHOWN_MS = 5000;
const SLOW_MS = 250;
const GIVE_UP_MS = 120_000;

/** @param {unknown} error */
function inPlainWords(error) {
  if (error instanceof ServiceError && error.kind === "refused") return error.message;
  if (error instanceof ServiceError && error.kind === "busy") {
    const wait = error.retryAfter ?? 0;
    return `The hint service is busy. Try again in ${wait > 1 ? `${wait} seconds` : "a moment"}.`;
  }
  return "The hint service cannot be reached. You can still edit the board.";
}

/** The line that says what is going on, and the one request that is being waited for. */
export class Notices {
  element = h("div", { class: "notices", role: "status" });
  /** @type {AbortController | null} */
  #waiting = null;
  #timer = 0;

  /** A passing remark. @param {string} text */
  note(text) {
    this.#show("note", text);
    this.#timer = setTimeout(() => this.#clear(), NOTE_SHOWN_MS);
  }

  /** Stays until it is dismissed. @param {string} text @param {() => unknown} [retry] */
  warn(text, retry) {
    const dismiss = iconButton("close", "Dismiss", () => this.#clear());
    this.#show("warning", text, retry && button({}, retry, "Try again"), dismiss);
  }

  /** Drops the request in flight, whose reply would describe something no longer on show. */
  cancel() {
    this.#waiting?.abort();
    this.#waiting = null;
    this.#clear();
  }

  /**
   * Runs `ask`, and then `use` unless a later request or a `cancel` came in between.
   * @template T
   * @param {string} doing
   * @param {(signal: AbortSignal) => Promise<T>} ask
   * @param {(reply: T) => void} use
   * @param {(message: string) => void} [refused] Takes over when the request itself is at fault.
   */
  async request(doing, ask, use, refused) {
    this.cancel();
    const waiting = (this.#waiting = new AbortController());
    const stop = button({}, () => this.cancel(), "Cancel");
    this.#timer = setTimeout(() => this.#show("working", doing, stop), SLOW_MS);
    const limit = setTimeout(() => waiting.abort(), GIVE_UP_MS);
    const [outcome] = await Promise.allSettled([ask(waiting.signal)]);
    clearTimeout(limit);
    if (this.#waiting !== waiting) return;
    this.cancel();
    if (outcome.status === "fulfilled") use(outcome.value);
    else if (refused && outcome.reason?.kind === "refused") refused(outcome.reason.message);
    else this.warn(inPlainWords(outcome.reason), () => this.request(doing, ask, use, refused));
  }

  #clear() {
    clearTimeout(this.#timer);
    fill(this.element);
  }

  /** @param {string} kind @param {string} text @param {...import("./dom.js").Child} controls */
  #show(kind, text, ...controls) {
    clearTimeout(this.#timer);
    fill(this.element, h("div", { class: `notice ${kind}` }, h("p", {}, text), ...controls));
  }
}
