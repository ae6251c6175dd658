// @ts-check
// A cell's pick list, whole. A browser's own shows only what matches the text already there.
import { visit } from "./cells.js";

/** @typedef {import("./cells.js").Cell} Cell */

const MOST_LINES = 8;

/** @param {Cell} cell */
const choicesOf = (cell) => (cell instanceof HTMLInputElement ? [...(cell.list?.options ?? [])] : []);

/**
 * Lays an element over the grid, at a corner of a cell.
 * @param {HTMLElement} element
 * @param {Cell} cell
 * @param {(box: DOMRect) => [number, number]} corner
 */
function float(element, cell, corner) {
  const scroller = /** @type {HTMLElement} */ (cell.closest(".grid-scroller"));
  scroller.append(element);
  const frame = scroller.getBoundingClientRect();
  const [left, top] = corner(/** @type {Element} */ (cell.closest("td, th")).getBoundingClientRect());
  element.style.left = `${left - frame.left + scroller.scrollLeft}px`;
  element.style.top = `${top - frame.top + scroller.scrollTop}px`;
}

export class Picker {
  opener = Object.assign(document.createElement("button"), { type: "button", className: "grid-opener", textContent: "▾", tabIndex: -1, ariaLabel: "Pick a value" });

  /** @param {() => void} picked */
  constructor(picked) {
    this.picked = picked;
    this.opener.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /**
   * Shows a button beside a cell that has a list.
   * @param {Cell | null} cell
   */
  offer(cell) {
    this.opener.remove();
    if (!cell || choicesOf(cell).length === 0) return;
    float(this.opener, cell, (box) => [box.right, box.top + (box.height - 28) / 2]);
    this.opener.onclick = () => this.open(cell);
  }

  /** @param {Cell} cell */
  open(cell) {
    const choices = choicesOf(cell);
    if (choices.length === 0) return;
    const size = Math.max(2, Math.min(choices.length, MOST_LINES));
    const list = Object.assign(document.createElement("select"), { className: "grid-picker", size, ariaLabel: `Values for ${cell.ariaLabel}` });
    list.append(...choices.map(({ value, text }) => new Option(text ? `${value}: ${text}` : value, value)));
    list.selectedIndex = Math.max(choices.findIndex(({ value }) => value === cell.value), 0);
    /** @param {boolean} adding */
    const pick = (adding) => {
      cell.value = adding && cell.value.trim() ? `${cell.value}, ${list.value}` : list.value;
      visit(cell);
      this.picked();
    };
    list.addEventListener("click", (event) => event.target instanceof HTMLOptionElement && pick(event.shiftKey));
    list.addEventListener("keydown", (event) => {
      if (!["Enter", "Escape", "Tab"].includes(event.key)) return;
      event.preventDefault();
      if (event.key === "Enter") pick(event.shiftKey);
      else visit(cell);
    });
    list.addEventListener("blur", () => setTimeout(() => list.remove()));
    float(list, cell, (box) => [box.left, box.bottom]);
    list.focus();
    list.scrollIntoView({ block: "nearest" });
  }
}
