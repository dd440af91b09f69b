import type { VNode } from "preact";
import type { Action } from "../../generated/noughts.js";
import type { State } from "../controller.ts";
import { Graph } from "./Graph.tsx";

interface Props {
  state: State;
  act: (action: Action) => void;
}

export function Message({ state: { view, linkToCopy }, act }: Props): VNode {
  const { notice, review, message, legend, labels } = view;
  return (
    <div class="message">
      {notice && (
        <p class="notice" data-error={notice.isError || undefined}>
          {notice.text}
        </p>
      )}
      {linkToCopy && (
        <input
          readOnly
          value={linkToCopy}
          aria-label={labels.share}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {review && <Graph review={review} status={view.status} act={act} />}
      <p class="said">
        {message.map(({ text, isCell }, place) =>
          isCell ? (
            <b key={place} class="tag">
              {text}
            </b>
          ) : (
            text
          ),
        )}
      </p>
      {view.showsLine !== null && (
        <button
          type="button"
          class="plain"
          aria-pressed={view.showsLine}
          onClick={() => act(view.showsLine ? "closeLine" : { showLine: 1 })}
        >
          {labels.line}
        </button>
      )}
      {legend && <p class="legend">{legend}</p>}
      {view.canSwitch && (
        <button type="button" class="plain" onClick={() => act("switch")}>
          {labels.switchGame}
        </button>
      )}
    </div>
  );
}
