// @ts-check
// Empties the sandbox's field once its words have been answered.
const form = /** @type {HTMLFormElement} */ (document.getElementById("sandbox"));

form.addEventListener("htmx:afterRequest", (event) => {
  const { detail } = /** @type {CustomEvent<{successful: boolean}>} */ (event);
  if (!detail.successful) return;
  form.reset();
  /** @type {HTMLInputElement} */ (form.elements.namedItem("text")).focus({ preventScroll: true });
  document.querySelector(".talking .scroller")?.scrollTo(0, 0);
});
