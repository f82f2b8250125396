// The sounds are synthesised, so that there is nothing to download.
import { wantsSound } from '../state/preferences.js';
import type { Sound } from '../state/state.js';

/** Pitches in hertz, played one after another, and the seconds that each takes to die away. */
const TUNES: Readonly<Record<Sound, { pitches: readonly number[]; seconds: number }>> = {
  move: { pitches: [240], seconds: 0.07 },
  home: { pitches: [660, 880], seconds: 0.14 },
  refusal: { pitches: [150, 120], seconds: 0.12 },
  win: { pitches: [523, 659, 784, 1047, 784, 1047], seconds: 0.3 },
};
const VOLUME = 0.15;

let audio: AudioContext | undefined;

export function playSound(name: Sound): void {
  if (!wantsSound()) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  const { pitches, seconds } = TUNES[name];
  pitches.forEach((frequency, index) => {
    const start = context.currentTime + (index * seconds) / 2;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, start + seconds);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  });
}
