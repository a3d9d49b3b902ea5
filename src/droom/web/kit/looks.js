// Sharing out the avatars, so that no two in a room are alike.

/**
 * Looks are numbered. Those `kinds` apart share their main feature, and those `count` apart are one.
 * @typedef {{ kinds: number, count: number }} Wardrobe
 */

/** Gives each wearer the look of their own number or, if its kind is much worn, the next that is not. */
export class Looks {
  /** @type {Map<number | string, number>} */
  #given = new Map();
  /** @type {Set<number>} */
  #taken = new Set();
  /** How many wear each kind. @type {number[]} */
  #worn;

  /** @param {Wardrobe} wardrobe */
  constructor({ kinds, count }) {
    this.count = count;
    this.#worn = Array(kinds).fill(0);
  }

  /** @param {number | string} wearer A member's id, or the name of a bot that is no member. */
  give(wearer) {
    const look = this.#given.get(wearer) ?? this.#next(numberOf(wearer));
    this.#given.set(wearer, look);
    return look;
  }

  /**
   * The look that a wearer has been given, or else that of their own number.
   * @param {number} wearer
   */
  of(wearer) {
    return this.#given.get(wearer) ?? wearer % this.count;
  }

  /** @param {number} wanted */
  #next(wanted) {
    if (this.#taken.size === this.count) this.#taken.clear();
    const kinds = this.#worn.length;
    const fewest = Math.min(...this.#worn);
    let look = wanted % this.count;
    while (this.#taken.has(look) || this.#worn[look % kinds] > fewest)
      look = (look + 1) % this.count;
    this.#taken.add(look);
    this.#worn[look % kinds] += 1;
    return look;
  }
}

/** @param {number | string} wearer */
function numberOf(wearer) {
  if (typeof wearer === "number") return wearer;
  return [...wearer].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
}
