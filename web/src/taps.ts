// A tap may put something else under the finger, so the second half of a double tap meets a shield.

/** As long as phones wait for a double tap, and a little more. */
const SHIELD_MS = 450;

const CONTROLS = "button, label, summary";

/** What a control does, if it is meant to be tapped several times in a row. */
const repeated = (target: EventTarget | null): string | null | undefined =>
  target instanceof Element ? target.closest("[data-repeats]")?.getAttribute("data-repeats") : null;

export function guardAgainstDoubleTaps(): void {
  let tapped: ReturnType<typeof repeated>;
  let needsGuard = false;
  // The page is drawn anew between these two.
  const before = ({ target, detail, isTrusted }: MouseEvent): void => {
    // The file picker is opened by a click of our own, within the player's.
    if (!isTrusted) return;
    const isOnBackdrop = target instanceof HTMLDialogElement;
    const isOnControl = target instanceof Element && target.closest(CONTROLS) !== null;
    needsGuard = detail > 0 && (isOnControl || isOnBackdrop);
    tapped = repeated(target);
  };
  const after = ({ clientX, clientY, isTrusted }: MouseEvent): void => {
    if (!needsGuard || !isTrusted) return;
    if (!tapped || tapped !== repeated(document.elementFromPoint(clientX, clientY))) {
      shield(clientX, clientY);
    }
  };
  addEventListener("click", before, { capture: true });
  addEventListener("click", after);
}

function shield(x: number, y: number): void {
  const shield = document.createElement("div");
  shield.className = "shield";
  shield.style.left = `${x}px`;
  shield.style.top = `${y}px`;
  // The focus stays where it is.
  shield.onmousedown = (event) => event.preventDefault();
  // Beside a modal dialog nothing can be hit, not even a shield.
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  setTimeout(() => shield.remove(), SHIELD_MS);
}
