// The little of a browser that the session and the messages touch. Import it before them.

import { readFileSync } from "node:fs";

class FakeNode extends EventTarget {
  children = [];
  classList = { add() {} };
  setAttribute() {}
  hasChildNodes() {}
  remove() {}
  append(...children) {
    this.children.push(...children);
  }
  replaceChildren(...children) {
    this.children = children;
  }
}

/** Every text that has been put in an element, such as a toast. */
export const shownTexts = [];

/** Each socket that was opened, the newest last. */
export const sockets = [];

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  open() {
    this.readyState = FakeSocket.OPEN;
    this.onopen();
  }
  receive(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }
}

export const stored = new Map();

const read = (path) =>
  JSON.parse(readFileSync(new URL(`../../src/droom/web/${path}`, import.meta.url)));
export const english = { ...read("messages/en.json"), ...read("net/messages/en.json") };

Object.assign(globalThis, {
  Node: FakeNode,
  Text: class extends FakeNode {
    constructor(text) {
      super();
      shownTexts.push(text);
    }
  },
  WebSocket: FakeSocket,
  addEventListener() {},
  fetch: () => Promise.reject(new TypeError("There is no network.")),
  document: Object.assign(new EventTarget(), {
    baseURI: "http://party.test/",
    documentElement: { lang: "en" },
    createElementNS: () => new FakeNode(),
  }),
  localStorage: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  },
});
