// Links into a game, and the browser's Back button.

import { send } from "./events";

const RESUME_KEY = "recess-open-game";

/** Away from the main menu, the history has one entry of ours, so that Back stays on the page. */
let canGoBack = false;
let isGoingBackByItself = false;

export function listenForNavigation(): void {
  addEventListener("popstate", () => {
    if (location.hash.length > 1) {
      followLink();
    } else if (!isGoingBackByItself && canGoBack) {
      send("Back");
    }
    if (isGoingBackByItself) {
      isGoingBackByItself = false;
      setCanGoBack(canGoBack);
    }
  });
  followLink();
}

/** The link leaves the address, so that a reload goes on with the game and does not start it again. */
function followLink(): void {
  if (location.hash.length > 1) {
    send({ Link: location.hash.slice(1) });
    history.replaceState(history.state, "", siteAddress());
  }
}

export function setCanGoBack(can: boolean): void {
  canGoBack = can;
  const hasEntry = history.state === "inside";
  if (isGoingBackByItself || can === hasEntry) {
    return;
  }
  if (can) {
    history.pushState("inside", "");
  } else {
    isGoingBackByItself = true;
    history.back();
  }
}

export function siteAddress(): string {
  return location.origin + location.pathname;
}

export function goTo(link: string): void {
  location.assign(link);
}

/** The save or the room's link that this tab had open, which a reload returns to. Where storage is refused there is none. */
export function openGame(): string | undefined {
  try {
    return sessionStorage.getItem(RESUME_KEY) || undefined;
  } catch {
    return undefined;
  }
}

export function setOpenGame(file: string): void {
  try {
    sessionStorage.setItem(RESUME_KEY, file);
  } catch {
    // The player has been told that storage is refused.
  }
}
