// @ts-check

/** @type {WeakSet<HTMLElement>} */
const followed = new WeakSet();

/**
 * Shows a model's reply as its sentences arrive, then has htmx fetch the settled one.
 * @param {HTMLElement} message
 */
export function follow(message) {
  if (followed.has(message)) return;
  followed.add(message);
  const events = new EventSource(message.dataset.follow ?? "");
  const settle = () => {
    events.close();
    message.dispatchEvent(new Event("settled"));
  };
  events.addEventListener("text", ({ data }) => {
    const paragraphs = /** @type {string[]} */ (JSON.parse(data));
    message.replaceChildren(...paragraphs.map(paragraph));
  });
  events.addEventListener("done", settle);
  // A dropped stream reconnects by itself. A refused one doesn't, and the fetch then waits for the reply.
  events.addEventListener("error", () => events.readyState === EventSource.CLOSED && settle());

  // The Stop button is about to be replaced, and would take the focus with it.
  message.addEventListener("htmx:beforeSwap", () => {
    const prompt = document.getElementById("prompt");
    if (prompt?.contains(document.activeElement)) prompt.focus({ preventScroll: true });
    requestAnimationFrame(() => document.querySelector("#log > .message:last-child")?.scrollIntoView({ block: "start" }));
  });
}

/** @param {string} text */
function paragraph(text) {
  return Object.assign(document.createElement("p"), { className: "verbatim", textContent: text });
}
