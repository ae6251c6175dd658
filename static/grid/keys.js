// @ts-check
// What the keys do in a cell. With its whole text selected a cell is being passed through; otherwise it is being edited.
import { cellAt, neighbour, placeOf, ruleCount, visit, wholeText } from "./cells.js";
import { isUnsaved } from "./saver.js";

/** @typedef {import("./cells.js").Cell} Cell */
/** @typedef {import("./editor.js").Editor} Editor */

/** @type {Record<string, string>} */
const COMMANDS = {
  "Ctrl+Enter": "add-rule",
  "Ctrl+d": "copy-rule",
  "Alt+Delete": "delete-rule",
  "Alt+Shift+ArrowUp": "rule-up",
  "Alt+Shift+ArrowDown": "rule-down",
  "Alt+Shift+ArrowLeft": "column-left",
  "Alt+Shift+ArrowRight": "column-right",
};

/** @type {Record<string, string>} */
const HISTORY = { "Ctrl+z": "undo", "Ctrl+y": "redo", "Ctrl+Shift+z": "redo" };

/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, number>} */
const LEAPS = { ArrowUp: -1, ArrowDown: 1, "Shift+Enter": -1, Enter: 1, PageUp: -10, PageDown: 10, "Ctrl+ArrowUp": -Infinity, "Ctrl+ArrowDown": Infinity };

/** @param {KeyboardEvent} event */
export function chordOf({ ctrlKey, metaKey, altKey, shiftKey, key }) {
  return [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift", key.length === 1 ? key.toLowerCase() : key].filter(Boolean).join("+");
}

/**
 * @param {Editor} editor
 * @param {Cell} cell
 * @param {string} chord
 * @returns {boolean} whether the key was used
 */
export function press(editor, cell, chord) {
  const { cursor } = editor;
  const extension = ARROWS[chord.replace("Shift+", "")];
  if (chord in COMMANDS) editor.run(COMMANDS[chord]);
  else if (chord in HISTORY && !unfinished(editor, cell)) editor.run(HISTORY[chord]);
  else if (chord in LEAPS) leap(editor, cell, LEAPS[chord]);
  else if (chord in ARROWS) return sideways(cell, ARROWS[chord][1]);
  else if (extension && wholeText(cell)) cursor.extendTo(neighbour(cursor.corner ?? cell, ...extension) ?? cursor.corner);
  else if ((chord === "Delete" || chord === "Backspace") && cursor.corner) editor.clearBlock();
  else if (chord === "Alt+ArrowDown") editor.picker.open(cell);
  else if (chord === "F2") cell.setSelectionRange(cell.value.length, cell.value.length);
  else if (chord === "Escape") backOut(editor, cell);
  else return false;
  return true;
}

/**
 * Reports text that is still being typed, or was refused. Other unsaved text is on its way to the server.
 * @param {Editor} editor
 * @param {Cell} cell
 */
const unfinished = ({ cursor, saver }, cell) => isUnsaved(cell) && (cursor.typing || saver.pending === 0 || cell.hasAttribute("data-unsaved"));

/**
 * Moves up or down, to another page of rules if need be.
 * @param {Editor} editor
 * @param {Cell} cell
 * @param {number} rules
 */
function leap(editor, cell, rules) {
  const { rule, column } = placeOf(cell);
  const inHeadings = rule === 0 || rule + rules === 0 && rules === -1;
  const target = { rule: Math.max(1, Math.min(rule + rules, ruleCount())), column };
  const next = inHeadings ? (neighbour(cell, Math.sign(rules), 0) ?? cell) : cellAt(target);
  if (!next) return editor.run(`show?rule=${target.rule}&column=${column}`);
  editor.saver.save();
  editor.cursor.moveTo(next);
  visit(next);
}

/**
 * Leaves a cell that is being edited only from the end of its text.
 * @param {Cell} cell
 * @param {number} right
 */
function sideways(cell, right) {
  const end = right > 0 ? cell.value.length : 0;
  if (!wholeText(cell) && (cell.selectionStart !== end || cell.selectionEnd !== end)) return false;
  visit(neighbour(cell, 0, right) ?? cell);
  return true;
}

/**
 * @param {Editor} editor
 * @param {Cell} cell
 */
function backOut(editor, cell) {
  if (editor.cursor.corner) return editor.cursor.extendTo(null);
  if (!unfinished(editor, cell)) return document.getElementById("grid-verdict")?.focus();
  cell.value = cell.defaultValue;
  cell.removeAttribute("data-unsaved");
  cell.select();
  if (editor.saver.unsaved().length === 0) document.getElementById("grid-problem")?.replaceChildren();
}
