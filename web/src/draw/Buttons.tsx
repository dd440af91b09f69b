import type { VNode } from "preact";
import type { Action, Button } from "../../generated/noughts.js";
import { Icon } from "./Icon.tsx";

interface Props {
  buttons: Button[];
  act: (action: Action) => void;
}

/** Buttons are kept by their place, and never truly disabled, so that focus stays where it is. */
export function Buttons({ buttons, act }: Props): VNode {
  return (
    <div class="buttons">
      {buttons.map(({ icon, label, action, isPressed, isPrimary }, place) => (
        <button
          key={place}
          type="button"
          class={isPrimary ? "primary" : undefined}
          aria-disabled={!action}
          aria-pressed={isPressed}
          onClick={() => action && act(action)}
        >
          <Icon name={icon} />
          {label}
        </button>
      ))}
    </div>
  );
}
