// The chime that tells the player of their turn, if they have turned it on.
import { turnSound } from "../storage/local.js";

const NOTES_IN_HERTZ = [659, 880];
const [NOTE_SECONDS, GAP_SECONDS] = [0.5, 0.13];

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page make sounds only after a tap or a key, so call this at each of those. */
export function prepareSound() {
  if (turnSound.isOn()) (audio ??= new AudioContext()).resume();
}

export function chime() {
  if (!turnSound.isOn() || audio?.state !== "running") return;
  for (const [index, frequency] of NOTES_IN_HERTZ.entries()) {
    const start = audio.currentTime + index * GAP_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain
      .setValueAtTime(0.2, start)
      .exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}

/** Turning it on plays it once. @param {boolean} isOn */
export async function setSound(isOn) {
  turnSound.set(isOn);
  prepareSound();
  await audio?.resume();
  chime();
}
