import type { VNode } from "preact";
import type { Mark as Letter } from "../../generated/noughts.js";

/** Every stroke has length 1, so that one animation draws them all. */
export function Mark({ mark, isGhost }: { mark: Letter; isGhost?: boolean }): VNode {
  return (
    <svg
      class={isGhost ? "mark ghost" : "mark"}
      data-side={mark}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      {mark === "X" ? (
        <>
          <path d="M27 27 73 73" pathLength={1} />
          <path d="M73 27 27 73" pathLength={1} />
        </>
      ) : (
        <path d="M50 24a26 26 0 0 0 0 52a26 26 0 0 0 0-52" pathLength={1} />
      )}
    </svg>
  );
}
