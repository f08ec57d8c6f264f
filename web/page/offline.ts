// Installs the service worker, and moves to a new version when no game is open.

/** How long the start waits for a new version to take over. */
const UPDATE_WAIT_MS = 2000;

/** A page on plain HTTP has no service workers, and a browser that refuses storage refuses them too. */
async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  return await navigator.serviceWorker?.getRegistration().catch(() => undefined);
}

/** Returns whether a new version has taken over, so that the page must be loaded again. */
export async function takeNewVersion(): Promise<boolean> {
  const waiting = (await registration())?.waiting;
  if (!waiting) {
    return false;
  }
  return await new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data: isAlone }: MessageEvent<boolean>) => isAlone || resolve(false);
    navigator.serviceWorker.oncontrollerchange = () => resolve(true);
    setTimeout(() => resolve(false), UPDATE_WAIT_MS);
    waiting.postMessage("take over", [channel.port2]);
  });
}

/** Without it the game still works, but only with a network. */
export function installForOffline(): void {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  if (matchMedia("(display-mode: standalone)").matches) {
    void navigator.storage?.persist();
  }
}
