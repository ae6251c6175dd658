// @ts-check
import { Soundscape } from "./sounds.js";

/**
 * @typedef {{at: number, text: string, room?: string, sound?: string}} Cue
 * @typedef {{seconds: number, sounds?: boolean, cues?: Cue[]}} Plan
 */

const tickMilliseconds = 200;

/** Runs a practice's timed step: the clock, its cues and, for attention training, its sounds. */
export class Timer {
  /** @type {Plan} */ #plan;
  /** @type {Soundscape | undefined} */ #soundscape;
  /** @type {WakeLockSentinel | undefined} */ #wakeLock;
  /** @type {Cue | undefined} */ #cue;
  /** @type {number | undefined} */ #ticker;
  /** @type {HTMLElement} */ #root;
  #elapsed = 0;
  #resumedAt = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#plan = JSON.parse(root.dataset.timer ?? "{}");
    for (const part of root.querySelectorAll("[data-scripted]")) part.removeAttribute("hidden");
    root.querySelector("details")?.removeAttribute("open");
    this.#part("toggle").addEventListener("click", () => (this.#ticker ? this.#pause() : this.#play()));
    this.#option("room")?.addEventListener("change", () => this.#ticker && this.#setSounds());
    this.#offerVoice();
    globalThis.speechSynthesis?.addEventListener("voiceschanged", () => this.#offerVoice());
  }

  #play() {
    if (this.#elapsed >= this.#plan.seconds) this.#elapsed = 0;
    this.#resumedAt = performance.now() - this.#elapsed * 1000;
    this.#ticker = setInterval(() => this.#tick(), tickMilliseconds);
    this.#soundscape ??= new Soundscape();
    this.#label("pause");
    this.#setSounds();
    navigator.wakeLock?.request("screen").then((lock) => (this.#wakeLock = lock), () => {});
    this.#tick();
  }

  #pause() {
    clearInterval(this.#ticker);
    this.#ticker = undefined;
    this.#soundscape?.silence();
    this.#wakeLock?.release();
    globalThis.speechSynthesis?.cancel();
    this.#label("resume");
  }

  #tick() {
    if (!this.#root.isConnected) {
      this.#pause();
      this.#soundscape?.close();
      return;
    }
    this.#elapsed = Math.min((performance.now() - this.#resumedAt) / 1000, this.#plan.seconds);
    const left = Math.ceil(this.#plan.seconds - this.#elapsed);
    this.#part("clock").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    this.#part("progress").setAttribute("value", String(this.#elapsed));
    const cue = this.#plan.cues?.findLast((candidate) => candidate.at <= this.#elapsed);
    if (left === 0) this.#finish();
    else if (cue && cue !== this.#cue) this.#give(cue);
  }

  #finish() {
    this.#pause();
    this.#label("again");
    this.#give({ at: this.#plan.seconds, text: this.#root.dataset.finished ?? "" });
    this.#soundscape?.chime();
  }

  /** @param {Cue} cue */
  #give(cue) {
    this.#cue = cue;
    const inRoom = this.#option("room")?.checked;
    const words = (inRoom && cue.room) || cue.text;
    this.#part("cue").textContent = words;
    for (const name of this.#root.querySelectorAll("[data-sound]")) {
      name.classList.toggle("attended", !inRoom && name.getAttribute("data-sound") === cue.sound);
    }
    if (this.#option("voice")?.checked) {
      speechSynthesis.cancel();
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice: localVoice(), rate: 0.9 }));
    }
  }

  #setSounds() {
    if (this.#plan.sounds && !this.#option("room")?.checked) this.#soundscape?.play();
    else this.#soundscape?.silence();
    this.#cue = undefined;
  }

  #offerVoice() {
    this.#option("voice")?.closest("label")?.toggleAttribute("hidden", !localVoice());
  }

  /** @param {"pause" | "resume" | "again"} name */
  #label(name) {
    const toggle = this.#part("toggle");
    toggle.textContent = toggle.dataset[name] ?? "";
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(`[data-part="${name}"]`));
  }

  /** @param {string} name */
  #option(name) {
    return /** @type {HTMLInputElement | null} */ (this.#root.querySelector(`[data-option="${name}"]`));
  }
}

/**
 * Cues can quote the member, so only a voice that runs on this device may read them.
 * @returns {SpeechSynthesisVoice | undefined}
 */
function localVoice() {
  return globalThis.speechSynthesis?.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en"));
}
