// The list of all games.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { List } from "../../generated/noughts.js";
import type { Commands } from "../controller.ts";
import { Button, Buttons } from "./Buttons.tsx";
import { Picture } from "./Picture.tsx";

/** The list grows by this many cards for each frame, so that the page can respond in between. */
const BATCH = 40;

interface Props {
  list: List;
  notice: VNode | null;
  lang: string;
  controller: Commands;
}

export function Games({
  list: { games, sentence, buttons },
  notice,
  lang,
  controller,
}: Props): VNode {
  const [count, setCount] = useState(BATCH);
  useEffect(() => {
    if (count < games.length) setCount(count + BATCH);
  }, [count, games.length]);
  const dates = useMemo(
    () => new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" }),
    [lang],
  );
  // Preact skips an element that is identical to the last one, so a game is drawn only when it has changed.
  const drawn = useMemo(() => new Map<string, VNode>(), [dates]);
  const item = ([id, revision]: [string, string]): VNode => {
    const key = `${id} ${revision}`;
    const item = drawn.get(key) ?? <Game key={id} {...{ id, dates, controller }} />;
    drawn.set(key, item);
    return item;
  };
  if (games.length === 0) {
    return (
      <div class="no-games">
        {notice ?? <p class="sentence">{sentence}</p>}
        <Buttons buttons={buttons} act={controller.act} kind="wide" />
      </div>
    );
  }
  return (
    <>
      <ul class="games scrolls">{games.slice(0, count).map(item)}</ul>
      <div class="message">{notice ?? <p class="sentence">{sentence}</p>}</div>
    </>
  );
}

interface GameProps {
  id: string;
  dates: Intl.DateTimeFormat;
  controller: Commands;
}

function Game({ id, dates, controller }: GameProps): VNode | null {
  const card = controller.card(id);
  if (!card) return null;
  const date = card.date ?? (card.changed > 0 ? dates.format(card.changed) : null);
  return (
    <li data-game={id} data-waits={card.waits || undefined}>
      <button type="button" class="game" onClick={() => controller.act(card.open)}>
        <Picture picture={card.picture} />
        <span class="about">
          <b>{card.state}</b> <span>{card.title}</span> {date && <small>{date}</small>}
        </span>
      </button>
      <Button button={card.delete} act={controller.act} />
    </li>
  );
}
