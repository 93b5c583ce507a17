/** Pencil noises, computed sample by sample: the page downloads no audio. */

export const SAMPLE_RATE = 32_000;

export type Samples = Float32Array<ArrayBuffer>;

function render(ms: number, sample: (seconds: number, progress: number) => number): Samples {
  const length = Math.round((ms / 1000) * SAMPLE_RATE);
  return Float32Array.from({ length }, (_, i) => sample(i / SAMPLE_RATE, i / length));
}

/** A pencil on paper: a band of noise that swells once for each of its `passes`. */
export function scratch(ms: number, passes: number, loudness: number): Samples {
  let bright = 0;
  let dull = 0;
  return render(ms, (_, progress) => {
    const pressure = Math.abs(Math.sin(Math.PI * passes * progress ** 0.7));
    const grain = (Math.random() * 2 - 1) * (Math.random() < 0.02 ? 1 : 0.45);
    bright += (0.25 + 0.35 * pressure) * (grain - bright);
    dull += 0.15 * (bright - dull);
    return (bright - dull) * pressure * loudness;
  });
}

/** Something struck: wooden when short, a chime when long. */
export function knock(ms: number, hertz: number, loudness: number): Samples {
  return render(ms, (seconds, progress) => {
    const angle = 2 * Math.PI * hertz * seconds;
    const tone = 0.8 * Math.sin(angle) + 0.2 * Math.sin(2.76 * angle) * (1 - progress) ** 4;
    return tone * Math.min(seconds / 0.002, 1) * (1 - progress) ** 3 * loudness;
  });
}

/** Lays sounds over one another, each from its own moment, and cuts or pads the whole to `ms`. */
export function mix(ms: number, parts: readonly (readonly [number, Samples])[]): Samples {
  return render(ms, (seconds) =>
    parts.reduce(
      (sum, [startMs, part]) =>
        sum + (part[Math.round((seconds - startMs / 1000) * SAMPLE_RATE)] ?? 0),
      0,
    ),
  );
}

export function tune(notes: readonly number[], gapMs: number): Samples {
  const ringMs = 380;
  return mix(
    gapMs * notes.length + ringMs,
    notes.map((hertz, i) => [i * gapMs, knock(ringMs, hertz, 0.2)]),
  );
}
