// Short, quiet tones. They are synthesised, so there is nothing to download.
import type { ShallowRef } from 'vue';
import { stored } from '../api/stored.js';

export type Sound = 'move' | 'turn' | 'over' | 'chat';

type Tune = Readonly<{ hertz: readonly number[]; noteSeconds: number }>;

const TUNES: Readonly<Record<Sound, Tune>> = {
  move: { hertz: [330], noteSeconds: 0.07 },
  turn: { hertz: [523, 659], noteSeconds: 0.1 },
  over: { hertz: [659, 523, 392], noteSeconds: 0.18 },
  chat: { hertz: [880], noteSeconds: 0.09 },
};
const VOLUME = 0.08;
const ATTACK_SECONDS = 0.005;

export const isSoundOn: ShallowRef<boolean> = stored('sound', true);

let audio: AudioContext | undefined;

/** Call it during a click or a key press: browsers let sound start at no other time. */
export async function allowSound(): Promise<void> {
  if (!isSoundOn.value || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  // A device with no loudspeaker refuses, and the game goes on in silence.
  await audio.resume().catch(() => undefined);
}

function playNote(context: AudioContext, hertz: number, start: number, end: number): void {
  const tone = new OscillatorNode(context, { type: 'triangle', frequency: hertz });
  const volume = new GainNode(context, { gain: 0 });
  // A note that starts or stops at full volume clicks.
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS);
  volume.gain.exponentialRampToValueAtTime(VOLUME / 100, end);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}

export function playSound(sound: Sound): void {
  // A suspended context would save its notes up, and play them all at the next click.
  if (!isSoundOn.value || audio?.state !== 'running') return;
  const { hertz, noteSeconds } = TUNES[sound];
  for (const [index, pitch] of hertz.entries()) {
    const start = audio.currentTime + index * noteSeconds;
    playNote(audio, pitch, start, start + 2 * noteSeconds);
  }
}
