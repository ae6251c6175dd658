// @ts-check

const lookEveryMs = 10_000;

/**
 * Shows a check-in that arrives while the chat is open. It asks and doesn't listen,
 * because the check-in may have been stored by any server.
 * @param {HTMLFormElement} composer
 * @param {() => void} shown
 */
export function watchForCheckins(composer, shown) {
  const { htmx } = /** @type {{htmx: {swap(target: string, html: string, how: {swapStyle: string}): void}}} */ (/** @type {unknown} */ (window));

  /** Where the page stands, or null while a message is on its way. */
  function position() {
    const fields = new FormData(composer);
    if (composer.classList.contains("htmx-request") || !fields.has("after")) return null;
    return new URLSearchParams({ after: String(fields.get("after")), greeted: String(fields.get("greeted") ?? "") }).toString();
  }

  async function look() {
    const from = position();
    if (document.hidden || from === null) return;
    const response = await fetch(`/chat/news?${from}`, { redirect: "error" });
    const news = await response.text();
    if (response.status !== 200 || position() !== from) return;
    htmx.swap("#log", news, { swapStyle: "beforeend" });
    shown();
  }

  // After a failure, the next look will do.
  const tryToLook = () => look().catch(() => {});
  setInterval(tryToLook, lookEveryMs);
  document.addEventListener("visibilitychange", tryToLook);
  navigator.serviceWorker?.addEventListener("message", tryToLook);
}
