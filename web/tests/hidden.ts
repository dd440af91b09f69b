import type { Page, TestInfo } from "@playwright/test";

/** `insets` are the top, right, bottom and left edges that a phone's notch and bars take. */
const SIZES = [
  { width: 375, height: 640, insets: [0, 0, 0, 0] },
  { width: 390, height: 800, insets: [47, 0, 34, 0] },
  { width: 844, height: 390, insets: [0, 47, 21, 47] },
  { width: 740, height: 340, insets: [0, 0, 0, 0] },
  { width: 568, height: 320, insets: [0, 0, 0, 0] },
  { width: 1280, height: 720, insets: [0, 0, 0, 0] },
  { width: 320, height: 568, insets: [0, 0, 0, 0] },
];

/** Also with text twice as large. It leaves a picture of each fault. */
export async function faultsInEverySize(page: Page, state: string, info: TestInfo) {
  const faults: string[] = [];
  for (const { insets, ...size } of SIZES) {
    await page.setViewportSize(size);
    await page.evaluate((pixels) => {
      for (const [index, edge] of ["top", "right", "bottom", "left"].entries()) {
        document.documentElement.style.setProperty(`--safe-${edge}`, `${pixels[index]}px`);
      }
    }, insets);
    for (const text of ["200%", "100%"]) {
      await page.evaluate(
        (it) => document.documentElement.style.setProperty("font-size", it),
        text,
      );
      const where = `${state}, ${size.width}x${size.height}, ${text}`;
      const found = await page.evaluate(hiddenThings, text !== "100%");
      faults.push(...found.map((fault) => `${where}: ${fault}`));
      if (found.length > 0) await page.screenshot({ path: info.outputPath(`${where}.png`) });
    }
  }
  return faults;
}

/**
 * Runs in the page, and lists what is covered, cut off or too small. Unless `mayScroll`, only a list
 * and the middle of a sheet may need scrolling.
 */
export function hiddenThings(mayScroll: boolean): string[] {
  const SLACK = 1.5;
  const CONTROLS =
    "button, input[type=text], select, textarea, summary, .options label, [type=range], .board";
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults: string[] = [];
  const [top = 0, right = 0, bottom = 0, left = 0] = ["top", "right", "bottom", "left"].map(
    (edge) =>
      Number.parseInt(document.documentElement.style.getPropertyValue(`--safe-${edge}`), 10) || 0,
  );
  const safeArea = new DOMRect(left, top, innerWidth - left - right, innerHeight - top - bottom);
  const isShown = (element: Element) =>
    element.checkVisibility() &&
    !element.closest(".visually-hidden, .field table, option, noscript");

  const things: { name: string; element: Element; boxes: () => DOMRect[] }[] = [];
  for (const element of [...root.querySelectorAll("*")].filter(isShown)) {
    const name = element.ariaLabel ?? `${element.className} ${element.textContent?.slice(0, 30)}`;
    if (element.matches(CONTROLS)) {
      things.push({ name, element, boxes: () => [element.getBoundingClientRect()] });
      const { width, height } = element.getBoundingClientRect();
      if (Math.min(width, height) < 24) faults.push(`${name} is small`);
    }
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim() || element.matches("textarea")) continue;
      const range = new Range();
      range.selectNode(node);
      // A line's box is higher than its letters.
      const letters = ({ x, y, width, height }: DOMRect) =>
        new DOMRect(x, y + height / 6, width, (height * 2) / 3);
      things.push({ name, element, boxes: () => [...range.getClientRects()].map(letters) });
    }
  }
  const isWithin = (a: DOMRect, b: DOMRect) =>
    Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) < SLACK;
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
  const scrollerOf = (element: Element) => element.closest(".scrolls, main");

  const placed = things.map((thing) => ({ ...thing, at: thing.boxes() }));
  for (const [place, a] of placed.entries()) {
    for (const b of placed.slice(place + 1)) {
      const areKin = a.element.contains(b.element) || b.element.contains(a.element);
      if (areKin || scrollerOf(a.element) !== scrollerOf(b.element)) continue;
      if (a.at.some((one) => b.at.some((other) => overlap(one, other)))) {
        faults.push(`${a.name} overlaps ${b.name}`);
      }
    }
  }
  for (const { name, element, boxes } of things) {
    const scroller = scrollerOf(element);
    const scrolls = mayScroll || scroller?.matches(".scrolls");
    const control = element.closest(CONTROLS);
    for (const line of boxes().keys()) {
      if (scrolls) {
        for (let up = scroller; up; up = up.parentElement && scrollerOf(up.parentElement)) {
          const [box, frame] = [boxes()[line] as DOMRect, up.getBoundingClientRect()];
          up.scrollTop += box.top + box.height / 2 - frame.top - frame.height / 2;
          if (up.matches(".moves"))
            up.scrollLeft += box.left + box.width / 2 - frame.left - frame.width / 2;
        }
      }
      const box = boxes()[line] as DOMRect;
      const frames = [scroller, control].map((frame) => frame?.getBoundingClientRect());
      const isTall = scrolls && element === control && box.height > (frames[0]?.height ?? 0);
      frames.push(safeArea);
      if (!isTall && frames.some((frame) => frame && !isWithin(box, frame))) {
        faults.push(`${name} is cut off`);
      }
      const hits = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const topmost = hits.find((hit) => !hit.matches(".tap-blocker"));
      if (!topmost || !((control ?? element).contains(topmost) || topmost.contains(element))) {
        faults.push(`${name} is covered`);
      }
    }
  }
  for (const scroller of document.querySelectorAll(".scrolls, main")) scroller.scrollTop = 0;
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  return [...new Set(faults)];
}
