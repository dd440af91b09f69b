import type { VNode } from "preact";
import type { Action, Button as ButtonView } from "../../generated/noughts.js";
import { Icon } from "./Icon.tsx";

export type Act = (action: Action) => void;

interface Props {
  button: ButtonView;
  act: Act;
  /** A CSS class, for a button that its container does not style. */
  kind?: string;
}

/** This uses `aria-disabled` instead of `disabled`, so that the button can keep the focus. */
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

export function Buttons({
  buttons,
  ...rest
}: Omit<Props, "button"> & { buttons: ButtonView[] }): VNode {
  return (
    <>
      {buttons.map((button, index) => (
        <Button key={index} button={button} {...rest} />
      ))}
    </>
  );
}
