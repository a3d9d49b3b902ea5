// Dialogs that keep up with the screen under them.

import { openDialog, render } from "../../../web/kit.js";

/** @import { Child } from "../../../web/kit.js" */

export function liveSheets() {
  /** @type {Map<ReturnType<typeof openDialog>, () => Child>} */
  const open = new Map();
  return {
    /**
     * @param {string} title
     * @param {() => Child} body Asked again at each `draw`. The sheet closes once it is false.
     */
    open(title, body) {
      const dialog = openDialog({ title, body: body() });
      open.set(dialog, body);
      dialog.closed.then(() => open.delete(dialog));
      return dialog;
    },
    draw() {
      for (const [dialog, body] of open) {
        const content = body();
        if (content) render(dialog.body, content);
        else dialog.close();
      }
    },
    close() {
      for (const dialog of open.keys()) dialog.close();
    },
  };
}
