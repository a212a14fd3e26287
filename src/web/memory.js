/** @import {Notices} from "./notices.js" */
/** @import {Session} from "./session.js" */
import { sameGrid } from "./grid.js";
import { decodeGame, decodeGrid, encodeGame, linkedCode, shareLink } from "./saved.js";

/** A browser may forbid storage, or run out of it. @template T @param {() => T} use */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** All that touches the host page's storage and address, each only if the element was told to. */
export class Memory {
  #session;
  #notices;
  #key;
  #links;
  /** The position in the address bar, while the board still shows it. */
  #linked = /** @type {import("./grid.js").Grid | null} */ (null);

  /** @param {Session} session @param {Notices} notices @param {string | null} key @param {boolean} links */
  constructor(session, notices, key, links) {
    this.#session = session;
    this.#notices = notices;
    this.#key = key;
    this.#links = links;
  }

  /** Opens the saved game, and then the link over it. @returns {boolean} Was there either? */
  restore() {
    const text = this.#key && ifAllowed(() => localStorage.getItem(String(this.#key)));
    const game = text ? this.#read("The saved position", () => decodeGame(text)) : null;
    if (game) {
      this.#session.exclude = game.exclude;
      this.#session.start(game.grid);
    }
    return this.openLink(!game) || Boolean(game);
  }

  /** @returns {boolean} Did the address hold a position? */
  openLink(afresh = false) {
    const code = this.#links ? linkedCode(location.hash) : null;
    const grid = code === null ? null : this.#read("That link", () => decodeGrid(code));
    if (!grid) return false;
    this.#linked = grid;
    if (afresh) this.#session.start(grid);
    else this.#session.edit(grid);
    return true;
  }

  /** Once the board moves on, the link leaves the address, or a reload would undo the change. */
  save() {
    if (this.#linked && !sameGrid(this.#linked, this.#session.grid)) this.#linked = null;
    if (this.#links && !this.#linked && linkedCode(location.hash) !== null)
      history.replaceState(history.state, "", location.pathname + location.search);
    if (this.#key)
      ifAllowed(() => localStorage.setItem(String(this.#key), encodeGame(this.#session)));
  }

  /** @param {URL} service Its own page opens the links of a helper that takes none. */
  link(service) {
    return shareLink(this.#links ? location.href : service, this.#session.grid);
  }

  /** @template T @param {string} what @param {() => T} decode */
  #read(what, decode) {
    try {
      return decode();
    } catch (error) {
      this.#notices.warn(`${what} cannot be opened: ${/** @type {Error} */ (error).message}.`);
      return null;
    }
  }
}
