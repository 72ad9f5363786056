/** Makes a press outside an open popover, such as the drawer, only close it. Browsers pass it on to what is under it. */
export function shieldUnderOverlays(): void {
  let closing = false;
  const on = (types: string[], listener: (event: Event) => void): void => {
    for (const type of types) addEventListener(type, listener, { capture: true });
  };
  on(["pointerdown"], (event) => {
    const open = document.querySelector(":popover-open");
    const own = ":popover-open, [popovertarget]"; // a popover's button closes it by itself
    closing = open !== null && !(event.target as Element).closest(own);
  });
  // After a tap, the mouse's events come when the popover has already closed.
  on(["pointerdown", "pointerup", "mousedown", "click"], (event) => {
    if (!closing) return;
    event.stopPropagation();
    if (!event.type.startsWith("pointer")) event.preventDefault();
  });
  on(["click", "pointercancel", "keydown"], () => {
    closing = false;
  });
}
