/** @import {CallOptions, Hint, HintReply, HintRequest, HintsReply, PathReply} from "./types.js" */
/** @import {Problem, RatedLine, SummaryReply, Technique, Verdict} from "./types.js" */

/** @typedef {"away" | "busy" | "refused"} Failure */

/** Why a call failed. A call that its own signal aborted throws the signal's reason instead. */
export class ServiceError extends Error {
  /**
   * @param {Failure} kind
   * @param {string} message
   * @param {{status?: number, retryAfter?: number, problem?: Problem, cause?: unknown}} [facts]
   */
  constructor(kind, message, { status = 0, retryAfter, problem, cause } = {}) {
    super(message, { cause });
    this.name = "ServiceError";
    this.kind = kind;
    /** The HTTP status, or 0 if there was no answer. */
    this.status = status;
    /** In seconds, where the service named a time. */
    this.retryAfter = retryAfter;
    this.problem = problem;
  }
}

/** @param {Response} response @returns {Promise<Problem | undefined>} */
async function readProblem(response) {
  if (!response.headers.get("Content-Type")?.includes("problem+json")) return undefined;
  return response.json().catch(() => undefined);
}

/** A proxy's own error pages are HTML, and mean that the service behind it is away. */
async function failureOf(/** @type {Response} */ response) {
  const { status } = response;
  const problem = await readProblem(response);
  const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
  const busy = status === 429 || status === 503;
  const kind = busy ? "busy" : problem || status === 413 ? "refused" : "away";
  const message = problem?.detail ?? `The answer was HTTP ${status} ${response.statusText}`.trim();
  return new ServiceError(kind, message, { status, retryAfter, problem });
}

export class SudokuClient {
  /** @param {string | URL} [base] The service's address; by default, where this module is from. */
  constructor(base = new URL(".", import.meta.url)) {
    this.base = new URL(base, globalThis.location?.href);
    if (!this.base.pathname.endsWith("/")) this.base.pathname += "/";
  }

  /** @param {HintRequest} request @param {CallOptions} [options] @returns {Promise<HintReply>} */
  hint(request, options) {
    return this.#call("v1/hint", JSON.stringify(request), JSON.parse, options);
  }

  /** @param {HintRequest} request @param {CallOptions} [options] @returns {Promise<HintsReply>} */
  hints(request, options) {
    return this.#call("v1/hints", JSON.stringify(request), JSON.parse, options);
  }

  /**
   * @template {HintRequest & {detail?: "full" | "summary"}} R
   * @param {R} request
   * @param {CallOptions} [options]
   * @returns {Promise<R extends {detail: "summary"} ? SummaryReply : PathReply>}
   */
  path(request, options) {
    return this.#call("v1/path", JSON.stringify(request), JSON.parse, options);
  }

  /**
   * @param {HintRequest & {hint: Hint}} request
   * @param {CallOptions} [options]
   * @returns {Promise<Verdict>}
   */
  verify(request, options) {
    return this.#call("v1/verify", JSON.stringify(request), JSON.parse, options);
  }

  /** @param {string[]} puzzles @param {CallOptions} [options] @returns {Promise<RatedLine[]>} */
  rate(puzzles, options) {
    const readLines = (/** @type {string} */ text) =>
      text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
    return this.#call("v1/rate", puzzles.join("\n"), readLines, options);
  }

  /** @param {CallOptions} [options] @returns {Promise<{techniques: Technique[]}>} */
  techniques(options) {
    return this.#call("v1/techniques", undefined, JSON.parse, options);
  }

  /**
   * The SVG of the next hint or, with `of`, of entry `move` (from 1) of `hints` or `path`.
   * @param {HintRequest} request
   * @param {CallOptions & {of?: "hints" | "path", move?: number}} [options]
   * @returns {Promise<string>}
   */
  diagram(request, { of, move, signal } = {}) {
    const body = JSON.stringify({ ...request, format: "svg", move });
    return this.#call(`v1/${of ?? "hint"}`, body, String, { signal });
  }

  /**
   * The body goes as text/plain, which spares a cross-origin call its preflight.
   * @template T
   * @param {string} route
   * @param {string | undefined} body
   * @param {(text: string) => T} read
   * @param {CallOptions} [options]
   * @returns {Promise<T>}
   */
  async #call(route, body, read, { signal } = {}) {
    try {
      const method = body === undefined ? "GET" : "POST";
      const response = await fetch(new URL(route, this.base), { method, body, signal });
      if (!response.ok) throw await failureOf(response);
      return read(await response.text());
    } catch (cause) {
      signal?.throwIfAborted();
      if (cause instanceof ServiceError) throw cause;
      throw new ServiceError("away", `No usable answer from ${this.base}`, { cause });
    }
  }
}
