// A tap may put another control under the finger. An invisible element then covers that spot for a
// moment, so that the second tap of a double tap does nothing.

/** This is a little longer than phones wait for a second tap. */
const BLOCK_MS = 450;

const CONTROLS = "button, label, summary";

/** Returns the name of a control, if it is meant to be tapped several times in a row. */
const repeated = (target: EventTarget | null): string | null | undefined =>
  target instanceof Element ? target.closest("[data-repeats]")?.getAttribute("data-repeats") : null;

export function guardAgainstDoubleTaps(): void {
  let tapped: ReturnType<typeof repeated>;
  let needsGuard = false;
  // The click's own handler redraws the page between `before` and `after`.
  const before = ({ target, detail, isTrusted }: MouseEvent): void => {
    // The page opens the file picker with a synthetic click, during the player's real one.
    if (!isTrusted) return;
    const isOnBackdrop = target instanceof HTMLDialogElement;
    const isOnControl = target instanceof Element && target.closest(CONTROLS) !== null;
    needsGuard = detail > 0 && (isOnControl || isOnBackdrop);
    tapped = repeated(target);
  };
  const after = ({ clientX, clientY, isTrusted }: MouseEvent): void => {
    if (!needsGuard || !isTrusted) return;
    if (!tapped || tapped !== repeated(document.elementFromPoint(clientX, clientY))) {
      blockTapsAt(clientX, clientY);
    }
  };
  addEventListener("click", before, { capture: true });
  addEventListener("click", after);
}

function blockTapsAt(x: number, y: number): void {
  const blocker = document.createElement("div");
  blocker.className = "tap-blocker";
  blocker.style.left = `${x}px`;
  blocker.style.top = `${y}px`;
  // This keeps the focus where it is.
  blocker.onmousedown = (event) => event.preventDefault();
  // Elements outside an open modal dialog receive no events.
  (document.querySelector("dialog[open]") ?? document.body).append(blocker);
  setTimeout(() => blocker.remove(), BLOCK_MS);
}
