// The page around the canvas: its colours, full screen, the browser's own keys, and gamepads.

import { element } from "./cover";
import { send, wake } from "./events";

/** Returns false if there is no WebGL2. Otherwise it keeps the canvas within the largest texture. */
export function checkGraphics(): boolean {
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) {
    return false;
  }
  const largest: number = graphics.getParameter(graphics.MAX_TEXTURE_SIZE);
  graphics.getExtension("WEBGL_lose_context")?.loseContext();
  const limit = (): void =>
    element("stage").style.setProperty("--largest-side", `${Math.floor(largest / devicePixelRatio)}px`);
  addEventListener("resize", limit);
  limit();
  return true;
}

export function setLook(background: string, text: string, language: string): void {
  const root = document.documentElement;
  root.style.setProperty("--background", background);
  root.style.setProperty("--text", text);
  root.lang = language;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
}

export function hasTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

export function hasFocus(): boolean {
  return document.hasFocus();
}

export function canFillScreen(): boolean {
  return document.fullscreenEnabled === true;
}

export function setFullScreen(isOn: boolean): void {
  if (isOn && !document.fullscreenElement && canFillScreen()) {
    document.documentElement.requestFullscreen().catch(() => send("FullScreenEnded"));
  } else if (!isOn && document.fullscreenElement) {
    void document.exitFullscreen();
  }
}

export function listenToDisplay(): void {
  document.onfullscreenchange = () => document.fullscreenElement || send("FullScreenEnded");
  addEventListener("gamepadconnected", () => watchGamepads(""));
  // The canvas would swallow the browser's shortcuts.
  const keepShortcut = (event: KeyboardEvent): void => {
    const isShortcut = (event.ctrlKey || event.metaKey) && /^[rlf0=+-]$/i.test(event.key);
    const isBackOrForward = event.altKey && ["ArrowLeft", "ArrowRight"].includes(event.key);
    if (isShortcut || isBackOrForward || event.key === "F12") {
      event.stopPropagation();
    }
  };
  addEventListener("keydown", keepShortcut, { capture: true });
}

let gamepadFrame = 0;

/** A gamepad sends no events, so it is polled for as long as one is connected. */
function watchGamepads(before: string): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const now = pads.map((pad) => pad?.timestamp).join();
  if (now !== before) {
    wake();
  }
  cancelAnimationFrame(gamepadFrame);
  if (pads.length > 0) {
    gamepadFrame = requestAnimationFrame(() => watchGamepads(now));
  }
}
