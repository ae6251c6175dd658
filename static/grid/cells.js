// @ts-check
// Finding cells, and selecting a block of them.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Cell */

/**
 * @param {EventTarget | null} target
 * @returns {target is Cell}
 */
export const isCell = (target) => target instanceof Element && target.matches("#grid [data-field]");

/**
 * A field's name is its part, rule and column, as in "cell.3.2". The headings are rule 0.
 * @param {Cell} cell
 */
export function placeOf(cell) {
  const [, rule, column] = cell.name.split(".").map(Number);
  return { rule, column };
}

/**
 * @param {string} name
 * @returns {Cell | null}
 */
export const cellNamed = (name) => document.querySelector(`#grid [name="${name}"]`);

/** @param {{rule: number, column: number}} place */
export const cellAt = ({ rule, column }) => cellNamed(`${rule > 0 ? "cell" : "name"}.${rule}.${column}`);

export const ruleCount = () => Number(document.getElementById("grid")?.dataset.rules);

/**
 * Gives the cell some steps away on the page, headings included.
 * @param {Cell} cell
 * @param {number} down
 * @param {number} right
 * @returns {Cell | null}
 */
export function neighbour(cell, down, right) {
  const row = /** @type {HTMLTableRowElement} */ (cell.closest("tr"));
  return row.closest("table")?.rows[row.rowIndex + down]?.cells[placeOf(cell).column + right]?.querySelector("[data-field]") ?? null;
}

/**
 * Arriving at a cell selects its text, so that typing replaces it.
 * @param {Cell} cell
 */
export function visit(cell) {
  cell.focus();
  cell.select();
  cell.closest("td, th")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {Cell} cell */
export const wholeText = (cell) => cell.selectionStart === 0 && cell.selectionEnd === cell.value.length;

/** The cell that the tools act on, and the block that reaches from it to a far corner. */
export class Cursor {
  /** The name of the cell, which outlives a redrawing of the grid. */
  name = "";
  /** @type {Cell | null} */
  corner = null;
  /** Set from the first key typed in a cell until the cursor moves. */
  typing = false;

  get cell() {
    return this.name ? cellNamed(this.name) : null;
  }

  /** @param {Cell | null} cell */
  moveTo(cell) {
    this.name = cell?.name ?? "";
    this.typing = false;
    this.extendTo(null);
  }

  /** @param {Cell | null} corner */
  extendTo(corner) {
    const { cell } = this;
    this.corner = cell && corner && corner !== cell && placeOf(cell).rule > 0 && placeOf(corner).rule > 0 ? corner : null;
    for (const marked of document.querySelectorAll("#grid :is(.chosen, .current)")) marked.classList.remove("chosen", "current");
    cell?.classList.add("current");
    if (this.corner) for (const inside of this.block().flat()) inside.classList.add("chosen");
  }

  /** @returns {Cell[][]} the selected cells, by rule */
  block() {
    const { cell, corner } = this;
    if (!cell || !corner) return cell ? [[cell]] : [];
    const [from, to] = [placeOf(cell), placeOf(corner)];
    /** @type {(a: number, b: number) => number[]} */
    const span = (a, b) => Array.from({ length: Math.abs(a - b) + 1 }, (_, i) => Math.min(a, b) + i);
    return span(from.rule, to.rule).map((rule) => span(from.column, to.column).flatMap((column) => cellAt({ rule, column }) ?? []));
  }

  /** What the server is told: the block's first cell, and its height. */
  fields() {
    const block = this.block();
    return { ...(block.length > 0 ? placeOf(block[0][0]) : { rule: 0, column: 0 }), rules: block.length };
  }

  /** The block as a spreadsheet puts it on the clipboard. */
  text() {
    /** @param {Cell} cell */
    const quoted = ({ value }) => (value.includes('"') ? `"${value.replaceAll('"', '""')}"` : value);
    return this.block().map((cells) => cells.map(quoted).join("\t")).join("\n");
  }
}
