import type { VNode } from "preact";
import type { Player, Role } from "../../generated/noughts.js";

/** Every stroke has length 1, so that one animation draws them all. */
export function Mark({ mark, kind }: { mark: Player; kind?: "ghost" | "vanished" }): VNode {
  return (
    <svg
      class={kind ? `mark ${kind}` : "mark"}
      data-side={mark}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      <circle class="stone" cx={50} cy={50} r={42} />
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

/** Each role has its own shape (a triangle, a bolt or a star), so that colour is not needed. */
const SIGNS: Record<Role, string> = {
  mistake: "M12 2 23 21H1zM10.8 9v6h2.4V9zM10.8 16.5v2.4h2.4v-2.4z",
  reply: "M15 1 4 14h6.5L9 23 20 10h-6.5z",
  better: "M12 1.5l3.2 6.9 7.5.9-5.6 5.1 1.5 7.4-6.6-3.7-6.6 3.7 1.5-7.4L1.3 9.3l7.5-.9z",
};

export function Sign({ of }: { of: Role }): VNode {
  return (
    <svg class="sign" data-sign={of} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SIGNS[of]} fill-rule="evenodd" />
    </svg>
  );
}
