import type { VNode } from "preact";
import type { Action, Button as ButtonView } from "../../generated/noughts.js";
import { Icon } from "./Icon.tsx";

export type Act = (action: Action) => void;

interface Props {
  button: ButtonView;
  act: Act;
  /** Where its surroundings do not say which it is. */
  kind?: string;
}

/** It is never truly disabled, so that the focus stays on it. */
export function Button({ button, act, kind }: Props): VNode {
  const { icon, label, action, isPressed, isPrimary, repeats, isBare } = button;
  return (
    <button
      type="button"
      class={kind}
      data-primary={isPrimary || undefined}
      data-bare={isBare || undefined}
      data-repeats={repeats ? label : undefined}
      aria-label={isBare ? label : undefined}
      title={isBare ? label : undefined}
      aria-disabled={!action}
      aria-pressed={isPressed ?? undefined}
      onClick={() => action && act(action)}
    >
      <Icon name={icon} />
      {!isBare && <span>{label}</span>}
    </button>
  );
}

export function Buttons({ buttons, ...rest }: Omit<Props, "button"> & { buttons: ButtonView[] }) {
  return (
    <>
      {buttons.map((button, place) => (
        <Button key={place} button={button} {...rest} />
      ))}
    </>
  );
}
