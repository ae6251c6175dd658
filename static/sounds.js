// @ts-check
// The sounds of attention training, made on the spot. Each differs in pitch and
// rhythm as well as place, so that they can be told apart on one speaker too.

/**
 * @typedef {{from: number, to?: number, seconds: number, volume: number, shape?: OscillatorType}} Note
 * @typedef {{pan: number, every: number, make: (out: AudioNode, at: number) => void}} Voice
 */

/** How far ahead sounds are scheduled: more than a background tab's timers are delayed. */
const aheadSeconds = 3;

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {Note} note
 */
function strike(out, at, { from, to = from, seconds, volume, shape = "sine" }) {
  const tone = new OscillatorNode(out.context, { type: shape });
  const loudness = new GainNode(out.context, { gain: 0 });
  tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
  loudness.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.004).exponentialRampToValueAtTime(0.0001, at + seconds);
  tone.connect(loudness).connect(out);
  tone.start(at);
  tone.stop(at + seconds);
}

/**
 * Fades a steady source in and out. Overlapping swells make a continuous sound.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} out
 * @param {number} at
 * @param {{seconds: number, volume: number, filter: BiquadFilterOptions}} shape
 */
function swell(source, out, at, { seconds, volume, filter }) {
  const loudness = new GainNode(out.context, { gain: 0 });
  loudness.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + seconds / 2).linearRampToValueAtTime(0, at + seconds);
  source.connect(new BiquadFilterNode(out.context, filter)).connect(loudness).connect(out);
  source.start(at);
  source.stop(at + seconds);
}

/** @param {BaseAudioContext} context */
function noise(context) {
  const buffer = new AudioBuffer({ length: context.sampleRate * 2, sampleRate: context.sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

/** @type {Record<string, Voice>} from left to right */
export const voices = {
  clock: { pan: -1, every: 0.5, make: (out, at) => strike(out, at, { from: 1500, seconds: 0.03, volume: 0.12, shape: "square" }) },
  water: { pan: -0.6, every: 0.9, make: (out, at) => strike(out, at + Math.random() * 0.3, { from: 420, to: 1300, seconds: 0.14, volume: 0.35 }) },
  bird: {
    pan: -0.2,
    every: 1.7,
    make: (out, at) => [0, 0.14, 0.28].forEach((delay) => strike(out, at + delay, { from: 2700, to: 4200, seconds: 0.12, volume: 0.12 })),
  },
  hum: {
    pan: 0.2,
    every: 2,
    // A whole number of cycles in each period keeps the overlapping swells in phase.
    make: (out, at) => swell(new OscillatorNode(out.context, { type: "sawtooth", frequency: 110 }), out, at, { seconds: 4, volume: 0.06, filter: { type: "lowpass", frequency: 420 } }),
  },
  bell: {
    pan: 0.6,
    every: 2.3,
    make: (out, at) => [1, 2.76].forEach((partial) => strike(out, at, { from: 660 * partial, seconds: 3 / partial, volume: 0.16 / partial })),
  },
  wind: { pan: 1, every: 3.1, make: (out, at) => swell(noise(out.context), out, at, { seconds: 5, volume: 0.2, filter: { type: "bandpass", frequency: 600, Q: 1.2 } }) },
};

export class Soundscape {
  #context = new AudioContext();
  /** @type {GainNode | undefined} */ #mix;
  /** @type {number | undefined} */ #scheduler;

  play() {
    this.silence();
    this.#context.resume();
    const mix = (this.#mix = new GainNode(this.#context, { gain: 0.7 }));
    mix.connect(this.#context.destination);
    const parts = Object.values(voices).map((voice) => {
      const place = new StereoPannerNode(this.#context, { pan: voice.pan });
      place.connect(mix);
      return { voice, place, next: this.#context.currentTime };
    });
    const schedule = () => {
      for (const part of parts) {
        part.next = Math.max(part.next, this.#context.currentTime);
        for (; part.next < this.#context.currentTime + aheadSeconds; part.next += part.voice.every) part.voice.make(part.place, part.next);
      }
    };
    schedule();
    this.#scheduler = setInterval(schedule, 500);
  }

  silence() {
    clearInterval(this.#scheduler);
    this.#mix?.disconnect();
  }

  /** Marks the end, for someone whose eyes are closed. */
  chime() {
    strike(this.#context.destination, this.#context.currentTime, { from: 528, seconds: 2, volume: 0.1 });
  }

  close() {
    this.#context.close();
  }
}
