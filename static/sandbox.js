// @ts-check
// Empties the sandbox's field once its words have been answered.
const form = /** @type {HTMLFormElement} */ (document.getElementById("sandbox"));

form.addEventListener("htmx:afterRequest", (event) => {
  const { detail } = /** @type {CustomEvent<{successful: boolean}>} */ (event);
  if (!detail.successful) return;
  form.reset();
  /** @type {HTMLInputElement} */ (form.elements.namedItem("text")).focus({ preventScroll: true });
  // The reply's words come into view, since its offers alone can fill the phone.
  const scroller = document.querySelector(".talking .scroller");
  const reply = document.querySelector("#talk .message:last-of-type");
  if (scroller && reply) scroller.scrollBy(0, reply.getBoundingClientRect().top - scroller.getBoundingClientRect().top);
});
