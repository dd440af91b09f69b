import type { VNode } from "preact";
import type { Icon as Name } from "../../generated/noughts.js";

const PATHS: Record<Name | "day", string> = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zM10.5 20.5h3",
  values: "M4 7.5h7M7.5 4v7M13.5 17h7M18 5 6 19",
  board: "M9 4v16M15 4v16M4 9h16M4 15h16",
  new: "M12 5v14M5 12h14",
  learn: "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.5V16c3 2.7 8 2.7 11 0v-4.5",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.01M4.5 12h.01M4.5 17.5h.01",
  again: "M19.5 5v4.5H15M19.2 9.3A7.7 7.7 0 1 0 19 15.5",
  show: "M2.5 12c5-8.5 14-8.5 19 0c-5 8.5-14 8.5-19 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  expand: "M7 10h10l-5 6z",
  level: "M4 19h5v-5h5V9h6V5",
  person: "M12 4a4 4 0 1 0 .01 0M4.5 20c1-6.5 14-6.5 15 0",
  archive: "M3.5 5h17v4h-17zM5 9v10.5h14V9M10 13h4",
  reset: "M12 4.5c-7 0-7 15 0 15s7-15 0-15M9 17l6-10",
  day: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  study: "M10.5 4a6.5 6.5 0 0 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5 20 20",
  retry: "M12 4a8 8 0 1 1-7.5 5.3M4 4.5v5h5M12 8v4.5l3 1.5",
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
  export: "M12 4v11M8 11.5l4 4 4-4M5 19.5h14",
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

export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
