// Each tab keeps its sitting in a slot of its own, and holds a lock on it for as long as it lives.
// A new tab takes over the newest slot that has no holder. docs/saved-games.md lists the keys.

const SITTING = "noughts:sitting:";
const USED = "noughts:used:";
const DAMAGED = "noughts:damaged:";
const OWN_SLOT = "noughts:slot";

/** A page that has just been reloaded or closed may take a moment to let go of its lock. */
const PATIENCE_MS = 250;

/** Storage can be forbidden or full, and then even looking at it throws. */
function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

const get = (key: string): string | null => attempt(() => localStorage.getItem(key));

/** The settings that belong to the player, and not to a game. */
type Preference = "language" | "naming";

export const preferences = {
  get: (name: Preference): string => get(`noughts:${name}`) ?? "",
  set: (name: Preference, value: string): void =>
    void attempt(() => localStorage.setItem(`noughts:${name}`, value)),
};

/** Takes a slot's lock for good, if it is free. Without locks, `Slot.write` is the only guard. */
function hold(id: string, isPatient: boolean): Promise<boolean> {
  if (!navigator.locks) return Promise.resolve(true);
  const options = isPatient ? { signal: AbortSignal.timeout(PATIENCE_MS) } : { ifAvailable: true };
  return new Promise((resolve) => {
    const keep = (lock: Lock | null): Promise<never> | null => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    };
    navigator.locks.request(SITTING + id, options, keep).catch(() => resolve(false));
  });
}

function newSlotId(): string {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  void hold(id, false);
  return id;
}

function slotsNewestFirst(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(SITTING)).map((key) => key.slice(SITTING.length));
  const used = (id: string): number => Number(get(USED + id)) || 0;
  return ids.sort((a, b) => used(b) - used(a));
}

export class Slot {
  #id: string;
  /** What this tab last read or wrote there. */
  #known: string | null;
  /** The sitting to start from. */
  readonly text: string | null;

  private constructor(id: string, source: string) {
    this.#id = id;
    this.#known = get(SITTING + id);
    this.text = get(SITTING + source);
    attempt(() => sessionStorage.setItem(OWN_SLOT, id));
  }

  static async claim(): Promise<Slot> {
    const own = attempt(() => sessionStorage.getItem(OWN_SLOT));
    if (own !== null && get(SITTING + own) !== null) {
      // A duplicated tab starts from the same sitting, in another slot.
      return new Slot((await hold(own, true)) ? own : newSlotId(), own);
    }
    for (const [rank, id] of slotsNewestFirst().entries()) {
      if (await hold(id, rank === 0)) return new Slot(id, id);
    }
    const id = newSlotId();
    return new Slot(id, id);
  }

  /** Returns whether it is stored. What another tab has written is never overwritten. */
  write(text: string): boolean {
    if (get(SITTING + this.#id) !== this.#known) {
      this.#id = newSlotId();
      this.#known = null;
    }
    attempt(() => {
      localStorage.setItem(SITTING + this.#id, text);
      this.#known = text;
      localStorage.setItem(USED + this.#id, String(Date.now()));
      sessionStorage.setItem(OWN_SLOT, this.#id);
    });
    return this.#known === text;
  }

  /** Keeps a sitting that cannot be opened, out of the way of later visits. */
  setAside(): void {
    attempt(() => {
      localStorage.setItem(DAMAGED + this.#id, this.text ?? "");
      localStorage.removeItem(SITTING + this.#id);
      this.#known = null;
    });
  }
}
