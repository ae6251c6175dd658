// @ts-check
// Lets a member keep their safety plan for when there is no connection. worker.js
// serves the copy, and deletes it at logout.

const cacheName = "personal";

/** @param {HTMLElement} choice */
async function offerToKeep(choice) {
  const box = /** @type {HTMLInputElement} */ (choice.querySelector("input"));
  const isKept = async () => Boolean(await caches.match(location.pathname, { cacheName, ignoreVary: true }));

  async function apply() {
    try {
      if (box.checked) await (await caches.open(cacheName)).add(new Request(location.pathname, { redirect: "error" }));
      else await caches.delete(cacheName);
    } catch {
      box.checked = await isKept();
    }
  }

  box.checked = await isKept();
  box.addEventListener("change", apply);
  choice.hidden = false;
  if (box.checked) apply(); // the plan may have been edited since
}

if (navigator.serviceWorker) {
  const choice = document.querySelector("[data-keep-offline]");
  if (choice instanceof HTMLElement) offerToKeep(choice);
  if (await caches.has(cacheName)) document.querySelector("[data-kept]")?.removeAttribute("hidden");
}

export {};
