// @ts-check
import { watchForCheckins } from "./news.js";

/**
 * Sends on Enter, and clears the field only once its words have arrived.
 * @param {HTMLFormElement} composer
 */
export function enhanceChat(composer) {
  const field = /** @type {HTMLTextAreaElement} */ (composer.elements.namedItem("text"));
  /** @type {string | null} the words on their way, or null for a button */
  let sent = null;

  field.addEventListener("keydown", (event) => {
    // On a touch screen, Enter is the only way to start a new line.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || matchMedia("(pointer: coarse)").matches) return;
    event.preventDefault();
    composer.requestSubmit();
  });

  composer.addEventListener("htmx:configRequest", (event) => {
    const { detail } = /** @type {CustomEvent<{formData: FormData}>} */ (event);
    sent = detail.formData.has("pick") ? null : field.value;
    if (sent === null) detail.formData.delete("text");
  });

  composer.addEventListener("htmx:afterRequest", (event) => {
    const { detail } = /** @type {CustomEvent<{successful?: boolean}>} */ (event);
    if (!detail.successful) return;
    if (sent === null) {
      // The pressed button has just been replaced, and would take the focus with it.
      document.getElementById("prompt")?.focus({ preventScroll: true });
    } else if (field.value.startsWith(sent)) {
      field.value = field.value.slice(sent.length).trimStart();
    }
    showLatestReply();
  });

  watchForCheckins(composer, showLatestReply);
  showLatestReply();
}

/** Scrolls to the end, or to the start of the reply if it is too long to fit. */
function showLatestReply() {
  document.querySelector("#log > .message:last-child")?.scrollIntoView({ block: "start" });
}
