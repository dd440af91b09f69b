// The list of all games.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { List } from "../../generated/noughts.js";
import type { Controller } from "../controller.ts";
import { Buttons } from "./Buttons.tsx";
import { Picture } from "./Picture.tsx";

/** So many more are drawn at a time, with room for a tap in between. */
const BATCH = 40;

interface Props {
  list: List;
  notice: VNode | null;
  lang: string;
  controller: Controller;
}

export function Games({ list: { games, sentence }, notice, lang, controller }: Props): VNode {
  const [count, setCount] = useState(BATCH);
  useEffect(() => {
    if (count < games.length) setCount(count + BATCH);
  }, [count, games.length]);
  const dates = useMemo(
    () => new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" }),
    [lang],
  );
  // Preact skips an element that it is given again, so a game is drawn only when it has changed.
  const drawn = useMemo(() => new Map<string, VNode>(), [dates]);
  const item = ([id, changed]: [string, number]): VNode => {
    const key = `${id} ${changed}`;
    const item = drawn.get(key) ?? <Game key={id} {...{ id, changed, dates, controller }} />;
    drawn.set(key, item);
    return item;
  };
  return (
    <>
      <ul class="games scrolls">{games.slice(0, count).map(item)}</ul>
      <div class="message">{notice ?? <p class="sentence">{sentence}</p>}</div>
    </>
  );
}

interface GameProps {
  id: string;
  changed: number;
  dates: Intl.DateTimeFormat;
  controller: Controller;
}

function Game({ id, changed, dates, controller }: GameProps): VNode | null {
  const card = controller.card(id);
  if (!card) return null;
  const date = new Date(changed);
  return (
    <li data-game={id} data-waits={card.waits || undefined}>
      <button type="button" class="game" onClick={() => controller.act(card.open)}>
        {card.picture && <Picture picture={card.picture} />}
        <span class="about">
          <b>{card.state}</b> <span>{card.title}</span>{" "}
          {date.getTime() > 0 && <small>{dates.format(date)}</small>}
        </span>
      </button>
      <Buttons buttons={card.buttons} act={controller.act} />
    </li>
  );
}
