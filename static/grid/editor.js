// @ts-check
// Makes the table editor's form behave as a spreadsheet. The server draws everything, and the form works without this.
import { Cursor, isCell, placeOf } from "./cells.js";
import { chordOf, press } from "./keys.js";
import { Picker } from "./picker.js";
import { redraw } from "./redraw.js";
import { Saver } from "./saver.js";

/** No click takes longer. A native menu may never report its end. */
const LONGEST_CLICK_MS = 500;

export class Editor {
  cursor = new Cursor();
  picker = new Picker(() => this.saver.save());
  /**
   * What was pressed and typed while a command was moving the cells, to be done where they end up.
   * @type {(() => unknown)[]}
   */
  typeAhead = [];
  /** Redrawing a button between its press and release would lose the click. */
  click = Promise.resolve();

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.saver = new Saver(form, async (answer) => {
      await this.click;
      redraw(answer);
      this.cursor.extendTo(this.cursor.corner?.isConnected ? this.cursor.corner : null);
    });
    form.addEventListener("submit", (event) => this.submit(event));
    form.addEventListener("keydown", (event) => this.keydown(event));
    form.addEventListener("beforeinput", (event) => this.beforeInput(event));
    form.addEventListener("focusin", ({ target }) => this.arrive(target));
    form.addEventListener("focusout", () => this.saver.save());
    form.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && this.saver.save());
    form.addEventListener("mousedown", (event) => this.mousedown(event));
    form.addEventListener("paste", (event) => this.paste(event));
    form.addEventListener("copy", (event) => this.copy(event));
    form.addEventListener("cut", (event) => this.copy(event) && this.clearBlock());
    document.addEventListener("click", (event) => this.followLink(event));
    addEventListener("beforeunload", (event) => this.leave(event));
    this.arrive(document.activeElement);
  }

  /**
   * @param {string} command
   * @param {import("./saver.js").Values} values
   */
  run(command, values = {}) {
    this.saver.command(command, { ...this.cursor.fields(), ...values }, () => {
      while (this.typeAhead.length > 0 && this.saver.commands === 0) this.typeAhead.shift()?.();
    });
  }

  /** @param {(cell: import("./cells.js").Cell) => unknown} act */
  hold(act) {
    this.typeAhead.push(() => isCell(document.activeElement) && act(document.activeElement));
  }

  /** @param {SubmitEvent} event */
  submit(event) {
    event.preventDefault();
    const command = /** @type {HTMLButtonElement} */ (event.submitter).value;
    const block = /** @type {HTMLTextAreaElement | null} */ (document.querySelector("[name=block]"))?.value ?? "";
    if (command === "save") this.saver.save();
    else if (this.saver.commands === 0) this.run(command, { block });
    // A second press goes on from where the first leaves the cursor.
    else this.typeAhead.push(() => this.run(command, { block }));
  }

  /** @param {KeyboardEvent} event */
  keydown(event) {
    const { target } = event;
    const chord = chordOf(event);
    if (event.isComposing) return;
    if (chord === "Enter" && target instanceof HTMLElement && target.dataset.enter) {
      event.preventDefault();
      this.run(target.dataset.enter);
    } else if (isCell(target) && this.saver.commands > 0) {
      this.holdKey(event, chord);
    } else if (isCell(target) && press(this, target, chord)) {
      event.preventDefault();
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} chord
   */
  holdKey(event, chord) {
    if (event.key.length === 1 && !/^Ctrl\+[dyz]$/.test(chord)) return; // text is held as it is put in
    event.preventDefault();
    const asArrow = { Tab: "ArrowRight", "Shift+Tab": "ArrowLeft" }[chord];
    if (!event.repeat) this.hold((cell) => press(this, cell, asArrow ?? chord));
  }

  /** @param {InputEvent} event */
  beforeInput(event) {
    if (!isCell(event.target)) return;
    this.cursor.typing = true;
    if (this.saver.commands === 0) return this.cursor.extendTo(null);
    event.preventDefault();
    this.hold((cell) => cell.setRangeText(event.data ?? "", cell.selectionStart ?? 0, cell.selectionEnd ?? 0, "end"));
  }

  /** @param {EventTarget | null} target */
  arrive(target) {
    if (isCell(target)) this.cursor.moveTo(target);
    // Tab selects an input's text, but not a textarea's.
    if (isCell(target) && target instanceof HTMLTextAreaElement) target.select();
    this.picker.offer(isCell(target) ? target : null);
  }

  /** @param {MouseEvent} event */
  mousedown(event) {
    this.click = new Promise((resolve) => {
      addEventListener("mouseup", () => setTimeout(resolve), { once: true });
      setTimeout(resolve, LONGEST_CLICK_MS);
    });
    const cell = /** @type {Element} */ (event.target).closest("td, th")?.querySelector("[data-field]") ?? null;
    // A first click chooses a cell, and a second puts the caret in its text.
    if (!isCell(cell) || cell === document.activeElement && cell === event.target) return;
    event.preventDefault();
    if (event.shiftKey) return this.cursor.extendTo(cell);
    cell.focus();
    cell.select();
  }

  /** @param {ClipboardEvent} event */
  paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const block = text.replace(/[\r\n]+$/, "");
    if (!isCell(event.target)) return;
    // A spreadsheet ends even one cell with a line break, and doubles its quotes.
    const oneQuotedCell = placeOf(event.target).rule > 0 && /^".*"".*"$/.test(block);
    if (!/[\t\r\n]/.test(block) && !oneQuotedCell) return;
    event.preventDefault();
    this.run("paste", { block: text });
  }

  /** @param {ClipboardEvent} event */
  copy(event) {
    if (!isCell(event.target) || !this.cursor.corner) return false;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", this.cursor.text());
    return true;
  }

  clearBlock() {
    for (const cell of this.cursor.block().flat()) cell.value = "";
    this.saver.save();
  }

  /**
   * Lets the last edit land first, so that the next page shows it.
   * @param {MouseEvent} event
   */
  async followLink(event) {
    const link = /** @type {Element} */ (event.target).closest("a[href]:not([href^='#'], [target])");
    if (!(link instanceof HTMLAnchorElement) || this.saver.pending === 0 || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    await this.saver.queue;
    if (document.querySelector("#grid-problem *, #notice *") === null) location.assign(link.href);
  }

  /**
   * Saves a half-typed cell on the way out, and asks first if that is known not to work.
   * @param {BeforeUnloadEvent} event
   */
  leave(event) {
    if (this.saver.unsaved().length === 0) return;
    if (this.saver.failed) event.preventDefault();
    else this.saver.save();
  }
}

new Editor(/** @type {HTMLFormElement} */ (document.getElementById("grid-form")));
