// Plays the page's sounds. They are synthesised, so that there is nothing to download.

import type { Sound } from "../generated/noughts.js";

/** The pitches of each sound in hertz, which are played one after another. */
const NOTES: Record<Sound, number[]> = {
  move: [440],
  friendsMove: [587, 784],
  win: [523, 659, 784, 1047],
  loss: [330, 262],
};

const NOTE_SECONDS = 0.09;
const FADE_SECONDS = 0.18;
const VOLUME = 0.06;

let context: AudioContext | undefined;

export function play(sound: Sound): void {
  // A browser allows no sound before the first tap or key. A sound must not be queued until then.
  if (!navigator.userActivation?.hasBeenActive || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  void context.resume().catch(() => {});
  for (const [index, frequency] of NOTES[sound].entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const oscillator = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(VOLUME / 100, start + FADE_SECONDS);
    oscillator.connect(volume).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + FADE_SECONDS);
  }
}
