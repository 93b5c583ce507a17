import { muted } from "./mute";
import { SAMPLE_RATE, type Samples } from "./synth";

export type Recipe = () => Samples;

let context: AudioContext | undefined;
const buffers = new Map<Recipe, AudioBuffer>();

/** Browsers start audio only from a tap or a key, and iOS suspends it again after a phone call. */
function unlockAudio(): void {
  if (muted.value || !globalThis.AudioContext) return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
}

for (const type of ["pointerup", "touchend", "click", "keydown"]) {
  globalThis.addEventListener?.(type, unlockAudio, { capture: true, passive: true });
}

function createSource(output: AudioContext, recipe: Recipe): AudioBufferSourceNode {
  let buffer = buffers.get(recipe);
  if (!buffer) {
    const samples = recipe();
    buffer = output.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    buffers.set(recipe, buffer);
  }
  const node = new AudioBufferSourceNode(output, { buffer });
  node.connect(output.destination);
  return node;
}

function runningContext(): AudioContext | undefined {
  return !muted.peek() && context?.state === "running" ? context : undefined;
}

export function playRecipe(recipe: Recipe): void {
  const output = runningContext();
  if (output) createSource(output, recipe).start();
}

/**
 * Repeats a sound until the returned function is called. It is heard as if it had begun at `since`,
 * a `performance.now()` time, allowing for the audio output's latency.
 */
export function loopRecipe(recipe: Recipe, since: number): () => void {
  const output = runningContext();
  if (!output) return () => undefined;
  const node = createSource(output, recipe);
  const latency = output.baseLatency + (output.outputLatency ?? 0);
  const elapsed = Math.max(performance.now() - since, 0) / 1000 + latency;
  node.loop = true;
  node.start(0, elapsed % (node.buffer?.duration ?? 1));
  return () => node.stop();
}

export function vibrate(ms: number): void {
  if (!muted.peek() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ms);
}
