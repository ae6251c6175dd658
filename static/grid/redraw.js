// @ts-check
// Puts the server's answer into the page, leaving the focus and what is typed where they are.
import { cellAt, isCell, visit } from "./cells.js";
import { isUnsaved } from "./saver.js";

/** @typedef {import("./cells.js").Cell} Cell */

/** @param {string} id */
const byId = (id) => document.getElementById(id);

/** @param {import("./saver.js").Answer} answer */
export function redraw({ content, command, conflict }) {
  const refocus = rememberFocus();
  const whole = content.getElementById("grid-whole");
  if (whole) {
    replaceWhole(whole, !command && !conflict);
  } else {
    for (const part of [...content.children]) (part.id === "grid-marks" ? replaceMarks : replacePart)(part);
  }
  const target = whole && (command || conflict) && (byId(whole.dataset.focus ?? "") ?? whole.querySelector("[autofocus]"));
  if (target && isCell(target)) visit(target);
  else if (target instanceof HTMLElement && target.checkVisibility()) target.focus();
  else refocus();
  announce();
}

/** @param {Element} part */
function replacePart(part) {
  const old = byId(part.id);
  if (old && old.innerHTML !== part.innerHTML) old.replaceChildren(...part.childNodes);
}

/** @param {Element} holder has a mark for each rule that needs one */
function replaceMarks(holder) {
  for (const cell of document.querySelectorAll("#grid [aria-invalid]")) cell.removeAttribute("aria-invalid");
  for (const old of document.querySelectorAll("#grid [id^=mark-]")) {
    const mark = /** @type {HTMLElement} */ (holder.querySelector(`#${old.id}`) ?? Object.assign(document.createElement("span"), { id: old.id }));
    const rule = Number(mark.id.replace("mark-", ""));
    for (const column of mark.dataset.wrong?.split(" ") ?? []) cellAt({ rule, column: Number(column) })?.setAttribute("aria-invalid", "true");
    old.replaceWith(mark);
  }
}

/**
 * @param {HTMLElement} whole
 * @param {boolean} keepTyped false if the cells may have moved
 */
function replaceWhole(whole, keepTyped) {
  const old = /** @type {HTMLElement} */ (byId("grid-whole"));
  const typed = keepTyped ? /** @type {Cell[]} */ ([...old.querySelectorAll("input:not([type]), textarea")]).filter(isUnsaved) : [];
  const { scrollLeft = 0, scrollTop = 0 } = old.querySelector(".grid-scroller") ?? {};
  for (const fold of old.querySelectorAll("details[open]")) whole.querySelector(`#${fold.id}`)?.setAttribute("open", "");
  old.replaceWith(whole);
  whole.querySelector(".grid-scroller")?.scrollTo(scrollLeft, scrollTop);
  for (const { name, value } of typed) {
    const field = /** @type {Cell | null} */ (whole.querySelector(`[name="${CSS.escape(name)}"]`));
    if (field) field.value = value;
  }
  history.replaceState(null, "", whole.dataset.address);
}

/** Gives a function that puts the focus on whatever has taken the focused element's place. */
function rememberFocus() {
  const old = /** @type {Cell} */ (document.activeElement);
  const { selectionStart, selectionEnd } = old;
  const around = old.closest("#grid-findings, #grid-result")?.id ?? "grid-verdict";
  let selector = old.name ? `#grid-form [name="${CSS.escape(old.name)}"]` : `#${old.id || around}`;
  if (old instanceof HTMLButtonElement) selector += `[value="${CSS.escape(old.value)}"]:enabled`;
  return () => {
    if (old.isConnected) return;
    const heir = /** @type {Cell | null} */ (document.querySelector(selector) ?? byId(around));
    heir?.focus({ preventScroll: true });
    if (typeof selectionStart === "number") heir?.setSelectionRange?.(selectionStart, selectionEnd);
  };
}

function announce() {
  const live = /** @type {HTMLElement} */ (byId("grid-live"));
  live.textContent = ["grid-saved", "grid-answer", "grid-summary"].map((id) => byId(id)?.textContent?.trim() ?? "").join(" ");
}
