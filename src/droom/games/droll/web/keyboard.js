// Living with a phone's keyboard.

export const isTyping = () => document.activeElement instanceof HTMLInputElement;

/**
 * A `mousedown` listener, so that a tap to look round does not put the keyboard away.
 * @param {MouseEvent} event
 */
export function keepTyping(event) {
  if (isTyping() && matchMedia("(any-pointer: coarse)").matches) event.preventDefault();
}

/**
 * Safari lays its keyboard over the page: keep `screen` in the part that is left in view.
 * @param {HTMLElement} screen
 * @param {AbortSignal} signal
 */
export function stayAboveKeyboard(screen, signal) {
  const fit = () => {
    const room = screen.parentElement?.getBoundingClientRect();
    if (!room || !visualViewport) return;
    const { offsetTop, height, scale } = visualViewport;
    // Pinching shrinks the view too, and is the player's own business.
    const covered = Math.abs(scale - 1) < 0.01 && isTyping();
    const above = covered ? Math.max(0, offsetTop - room.top) : 0;
    const below = covered ? Math.max(0, room.bottom - offsetTop - height) : 0;
    Object.assign(screen.style, { top: `${above}px`, bottom: `${below}px` });
  };
  visualViewport?.addEventListener("resize", fit, { signal });
  visualViewport?.addEventListener("scroll", fit, { signal });
}
