// The knock of a piece on a wooden board, made from filtered noise.

import { type Move, sanOf } from '../lib/page/moves';

const SECONDS = 0.09;
let audio: AudioContext | undefined;

function knock(context: AudioContext, hertz: number, delay: number): void {
  const buffer = context.createBuffer(1, SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (const i of samples.keys()) samples[i] = 4 * (2 * Math.random() - 1) * (1 - i / samples.length) ** 8;
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz, Q: 5 }))
    .connect(context.destination);
  source.start(context.currentTime + delay);
}

export function soundMove(move: Move): void {
  // Browsers stay silent until the player has touched the page.
  if (!navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  const san = sanOf(move);
  knock(audio, /[+#]/.test(san) ? 1300 : 650, 0);
  if (/x|O-O/.test(san)) knock(audio, 900, 0.05);
}
