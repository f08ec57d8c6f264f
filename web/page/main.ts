// Loads the program and starts it. All that it may call on the page is in `host`.

import { announce, describeScreen } from "./accessibility";
import { listenForFirstInput, playCue, setMusic } from "./audio";
import { build } from "./build";
import { element, hideCover, showFailure, showProgress } from "./cover";
import { backUpUnwritten } from "./database";
import * as display from "./display";
import { send, setWaker, takeEvents, wake, wakeIn } from "./events";
import { showFields } from "./fields";
import * as files from "./files";
import * as fonts from "./fonts";
import { answerInspection, inspect } from "./inspect";
import * as jobs from "./jobs";
import * as navigation from "./navigation";
import { installForOffline, loadNewestVersion, takeNewVersion } from "./offline";
import { choosePhotos } from "./photos";
import { type Program, fetchOk, instantiate } from "./program";
import * as sockets from "./sockets";
import * as transfer from "./transfer";

/** src/platform/browser/host.rs declares these for the program. */
const host = {
  ...display,
  ...files,
  ...fonts,
  ...jobs,
  ...navigation,
  ...sockets,
  ...transfer,
  announce,
  answerInspection,
  choosePhotos,
  describeScreen,
  inspect,
  loadNewestVersion,
  playCue,
  setMusic,
  showFields,
  takeEvents,
  wakeIn,
  firstScreenDrawn(): void {
    performance.mark("first-screen");
    hideCover();
    void fonts.loadChinese().then(wake);
    installForOffline();
  },
  crashed(message: string): void {
    console.error(message);
    showFailure("crashed");
  },
};

async function compileProgram(): Promise<WebAssembly.Module> {
  const response = await fetchOk("recess_bg.wasm");
  // A second reader costs a copy of every byte, and a cached program is there at once.
  const counting = navigator.serviceWorker?.controller ? undefined : countBytes(response.clone());
  // Not every file host knows the type of a .wasm file, and the browser keeps compiled code only for one that does.
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  const compiling = WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
  return (await Promise.all([compiling, counting]))[0];
}

async function countBytes(response: Response): Promise<void> {
  const reader = response.body?.getReader();
  let received = 0;
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    received += chunk.value.length;
    showProgress(0.02 + (0.9 * received) / build.programBytes);
  }
}

/** A hidden page gets no frames, and may be closed without another word. */
function saveWhenHidden(program: Program): void {
  const save = (): void => {
    program.save_now();
    backUpUnwritten();
    send("Hidden");
  };
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", save);
  element("canvas").addEventListener("webglcontextlost", () => {
    showFailure("contextLost");
    save();
  });
  // A page that the browser kept in its history has missed what other tabs saved.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

async function main(): Promise<void> {
  if (!display.checkGraphics()) {
    return showFailure("noWebGl");
  }
  if (await takeNewVersion()) {
    return location.reload();
  }
  // The icon is fetched only now. A request during the change of version would keep the old service worker alive.
  element("icon").setAttribute("href", element("icon").dataset.href ?? "");
  Object.assign(globalThis, { host });
  const [module] = await Promise.all([compileProgram(), files.loadFiles(), fonts.loadFontsOfMenu()]);
  jobs.setModule(module);
  const [program, memory] = await instantiate(module);
  Object.assign(host, { memory });
  saveWhenHidden(program);
  display.listenToDisplay();
  navigation.listenForNavigation();
  transfer.listenForDroppedFiles();
  listenForFirstInput();
  setWaker(program.wake);
  program.start();
  element("canvas").focus();
}

main().catch((error: unknown) => {
  console.error(error);
  showFailure("notLoaded");
});
