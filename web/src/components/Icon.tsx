import type { VNode } from "preact";
import type { Icon as Name } from "../../generated/noughts.js";

const PATHS: Record<Name, string> = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zM10.5 20.5h3",
  values: "M4 7.5h7M7.5 4v7M13.5 17h7M18 5 6 19",
  new: "M9 4v16M15 4v16M4 9h16M4 15h16",
  review: "M10.5 4a6.5 6.5 0 0 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5 20 20",
  retry: "M4.5 5v4.5H9M4.8 9.3A7.7 7.7 0 1 1 5 15.5",
  close: "M6 6l12 12M18 6 6 18",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  puzzle: "M4 8h4.5a2.3 2.3 0 1 1 3 0H16v4.5a2.3 2.3 0 1 1 0 3V20H4v-4.5a2.3 2.3 0 1 0 0-3z",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  check: "M5 13l5 5 9-11",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v7.5h14V12",
  settings:
    "M4 7.5h8m5 0h3M4 16.5h3m5 0h8M14.5 5a2.5 2.5 0 0 0 0 5a2.5 2.5 0 0 0 0-5M9.5 14a2.5 2.5 0 0 0 0 5a2.5 2.5 0 0 0 0-5",
  save: "M12 4v11M8 11.5l4 4 4-4M5 19.5h14",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  delete: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.5 11v5.5M13.5 11v5.5",
  play: "M8 5l11 7-11 7z",
  cross: "M6 6l12 12M18 6 6 18",
  nought: "M12 5a7 7 0 0 0 0 14a7 7 0 0 0 0-14",
  mistake: "M12 4 21 19.5H3zM12 10v4.5M12 17v.01",
  comment: "M4 5h16v11h-9l-4.5 4v-4H4z",
  edit: "M5 19l1-4.5L16.5 4 20 7.5 9.5 18zM14 6.5l3.5 3.5",
  courses: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  flag: "M6 21V4M6 5h12l-2.5 4L18 13H6",
  open: "M3.5 18.5v-13h6l2 2.5h9v10.5z",
};

export function Icon({ name }: { name: Name }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
