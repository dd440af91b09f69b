// Nothing hides, and a tap does one thing: in every state and size.

import axe from "axe-core";
import { expect, test } from "./game.ts";
import { faultsInEverySize, hiddenThings } from "./hidden.ts";
import { reach, STATES, wordsOf } from "./states.ts";

test.use({ reducedMotion: "reduce", serviceWorkers: "block", isMobile: false });
test.describe.configure({ timeout: 600_000 });
// Without this, a control that never comes would be waited for until the whole test runs out of time.
test.use({ actionTimeout: 60_000 });

// English is the shortest, so what fits in these fits there.
for (const [locale, colorScheme] of [
  ["nl", "light"],
  ["nb", "dark"],
] as const) {
  test.describe(locale, () => {
    test.use({ locale, colorScheme });
    test("nothing is covered or cut off, or faults with axe", async ({ game, page }, info) => {
      const [say, faults] = [wordsOf(locale), [] as string[]];
      for (const [state, steps] of Object.entries(STATES)) {
        await reach(game, steps, say);
        faults.push(...(await faultsInEverySize(page, state, info)));
        if (await page.evaluate(() => document.activeElement === document.body)) {
          faults.push(`${state}: the focus has fallen to the body`);
        }
        // Hundreds of cells take axe long, and tell it nothing new.
        if (await page.locator("[data-large]").count()) continue;
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
        faults.push(...violations.map(({ id, nodes }) => `${state}: ${id}: ${nodes[0]?.html}`));
      }
      expect(faults).toEqual([]);
    });
  });
}

test("that check does find what is covered or cut off", async ({ game, page }) => {
  await game.open();
  await page.locator(".bar").evaluate((bar) => bar.style.setProperty("margin-top", "-80px"));
  expect((await page.evaluate(hiddenThings, false)).join()).toMatch(/overlaps/);
  await page.locator(".bar").evaluate((bar) => bar.style.setProperty("margin-top", "600px"));
  expect((await page.evaluate(hiddenThings, false)).join()).toMatch(/cut off/);
});

const PARTS = 3;
for (let part = 0; part < PARTS; part++) {
  test(`a double tap does one thing, part ${part + 1}`, async ({ game, page }) => {
    await page.addInitScript(() => {
      // Which control each tap has reached. A label hands its click on, so taps are told by time.
      const reached = new Map<number, string>();
      const note = ({ target, timeStamp }: MouseEvent) => {
        const control = (target as Element).closest("button, label, summary, select, textarea");
        const what = control?.getAttribute("data-repeats") ?? `once: ${control?.textContent}`;
        if (control || target instanceof HTMLDialogElement) reached.set(timeStamp, what);
      };
      addEventListener("click", note, { capture: true });
      // However busy this machine is, no timer of over 150 ms runs out between the two taps.
      const { setTimeout } = window;
      const hold = () => {
        reached.clear();
        const held = (run: () => void, ms = 0) => (ms > 150 ? 0 : setTimeout(run, ms));
        Object.assign(window, { setTimeout: held });
      };
      Object.assign(window, { reached, hold });
    });
    const states = Object.entries(STATES);
    const share = Math.ceil(states.length / PARTS);
    const [say, tried, faults] = [wordsOf("en"), new Set<string>(), [] as string[]];
    const controls = page.locator(
      "dialog :is(button, .options label, summary):visible, .frame:not(:has(dialog[open])) button:not([data-cell])",
    );
    for (const [state, steps] of states.slice(part * share, (part + 1) * share)) {
      await reach(game, steps, say);
      const names = await controls.evaluateAll((all) =>
        all.map((one) =>
          one.ariaDisabled === "true"
            ? ""
            : `${one.closest("dialog")?.querySelector("h2")?.textContent} ${one.closest("fieldset")?.querySelector("legend")?.textContent ?? one.closest(".moves, .candidates, .courses")?.className ?? one.ariaLabel ?? one.textContent}`,
        ),
      );
      let isFresh = true;
      for (const [place, name] of names.entries()) {
        if (!name || tried.has(name)) continue;
        tried.add(name);
        if (!isFresh) await reach(game, steps, say);
        isFresh = false;
        await controls.nth(place).tap({ trial: true });
        const box = await controls.nth(place).boundingBox();
        if (!box) throw new Error(`${name} is not shown`);
        await page.evaluate("hold()");
        for (const pause of [150, 0]) {
          await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
          await page.waitForTimeout(pause);
        }
        const [first, second] = await page.evaluate<string[]>("[...reached.values()]");
        const isAnotherStep = second === first && !first?.startsWith("once");
        if (!first || (second && !isAnotherStep)) faults.push(`${state}, ${name}: ${second}`);
      }
    }
    expect(faults).toEqual([]);
  });
}
