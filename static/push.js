// @ts-check
// Turns notifications on for this browser, on the check-ins page.

const form = /** @type {HTMLFormElement} */ (document.getElementById("push"));

/** @param {"on" | "off" | "blocked" | "failed" | "unable"} state */
function show(state) {
  for (const part of form.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-when")?.split(" ").includes(state));
  }
}

/** @param {PushSubscription} subscription */
function fillIn(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  for (const [name, value] of Object.entries({ endpoint, p256dh: keys?.p256dh, auth: keys?.auth })) {
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).value = value ?? "";
  }
}

/** @param {PushManager} manager */
async function subscribe(manager) {
  // Safari asks only if this comes straight from the tap.
  if ((await Notification.requestPermission()) !== "granted") return show(Notification.permission === "denied" ? "blocked" : "off");
  try {
    // One that this server doesn't know may have expired, or be for other keys.
    await (await manager.getSubscription())?.unsubscribe();
    fillIn(await manager.subscribe({ userVisibleOnly: true, applicationServerKey: form.dataset.key }));
    form.requestSubmit();
  } catch {
    show("failed");
  }
}

if ("PushManager" in window && navigator.serviceWorker) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.getSubscription();
  form.querySelector("[data-subscribe]")?.addEventListener("click", () => subscribe(pushManager));
  if (Notification.permission === "denied") {
    show("blocked");
  } else if (subscription && form.dataset.endpoints?.split(" ").includes(subscription.endpoint)) {
    fillIn(subscription);
    show("on");
  } else {
    show("off");
  }
} else {
  show("unable");
}

export {};
