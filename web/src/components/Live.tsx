// The invitation and the clocks of a live game.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import type { ClockView, SheetPart } from "../../generated/noughts.js";
import { linkTo } from "../sharing.ts";
import { Link } from "./Fields.tsx";

const LOOPBACK_HOST = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

const TICK_MS = 200;
const LOW_TIME_SECONDS = 10;

export function Invitation(part: Extract<SheetPart, { kind: "invitation" }>): VNode {
  const link = linkTo(part.fragment);
  const { size, data } = useMemo(() => encode(link, { ecc: "M", border: 4 }), [link]);
  const dots = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <>
      <svg class="code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={part.code}>
        <path d={dots.join("")} />
      </svg>
      <Link label={part.label} link={link} />
      {LOOPBACK_HOST.test(location.hostname) && <p>{part.warning}</p>}
    </>
  );
}

/** Counts down from the time that the view last gave. Only the server says when time is up. */
export function Clock({ clock }: { clock: ClockView }): VNode {
  const given = useMemo(() => performance.now(), [clock]);
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!clock.isRunning) return;
    const ticking = setInterval(() => redraw(performance.now()), TICK_MS);
    return () => clearInterval(ticking);
  }, [clock.isRunning]);
  const spent = clock.isRunning ? performance.now() - given : 0;
  const seconds = Math.ceil(Math.max(0, clock.ms - spent) / 1000);
  return (
    <span
      class="clock"
      role="timer"
      aria-label={clock.label}
      data-side={clock.mark}
      data-running={clock.isRunning || undefined}
      data-uncertain={clock.isUncertain || undefined}
      data-low={seconds <= LOW_TIME_SECONDS || undefined}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      {clock.isUncertain && "?"}
    </span>
  );
}
