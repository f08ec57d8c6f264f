// Installs the service worker, and moves to a new version when no game is open.

const ANSWER_WAIT_MS = 15_000;
/** A browser may let the old worker lie idle for 30 seconds first, and a reload in that time would start them anew. */
const TAKEOVER_WAIT_MS = 40_000;

/** A page on plain HTTP has no service workers, and a browser that refuses storage refuses them too. */
async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  return await navigator.serviceWorker?.getRegistration().catch(() => undefined);
}

/** Returns whether a new version is taking over, so that the page must be loaded again. */
export async function takeNewVersion(): Promise<boolean> {
  const waiting = (await registration())?.waiting;
  if (!waiting || !(await isOnlyPage(waiting))) {
    return false;
  }
  // The old version's files are about to be deleted, so this page must not start, however long the change takes.
  await new Promise((resolve) => {
    waiting.onstatechange = resolve;
    setTimeout(resolve, TAKEOVER_WAIT_MS);
    waiting.postMessage("take over");
  });
  return true;
}

async function isOnlyPage(worker: ServiceWorker): Promise<boolean> {
  return await new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data);
    setTimeout(() => resolve(false), ANSWER_WAIT_MS);
    worker.postMessage("is this the only page", [channel.port2]);
  });
}

/** Opens a link with the server's version of the page, and not the one that is kept for offline use. */
export async function loadNewestVersion(link: string): Promise<void> {
  await (await registration())?.unregister();
  history.replaceState(null, "", link);
  location.reload();
}

/** Without it the game still works, but only with a network. */
export function installForOffline(): void {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  if (matchMedia("(display-mode: standalone)").matches) {
    void navigator.storage?.persist();
  }
}
