// The cover over the game: a progress bar at first, and a message if the game cannot go on.

const MESSAGES = {
  noWebGl:
    "Recess needs WebGL2, which this browser lacks or has turned off. Update the browser, or turn on hardware acceleration.\n\n" +
    "课间需要 WebGL2，但这个浏览器不支持或已将其关闭。请更新浏览器，或开启硬件加速。",
  contextLost:
    "The browser took the graphics away from this page. Your game is saved: reload to go on.\n\n" +
    "浏览器收回了本页的图形资源。进度已保存，重新加载即可继续。",
  notLoaded: "Recess could not be loaded. Check your connection.\n\n课间加载失败，请检查网络。",
  crashed:
    "Recess has stopped with an error. Reload to go on from the last save.\n\n" +
    "课间出错停止了。重新加载即可从上次保存处继续。",
};

export function element<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function showProgress(fraction: number): void {
  element<HTMLProgressElement>("progress").value = fraction;
}

export function hideCover(): void {
  element("cover").hidden = element("message").textContent === "";
}

/** The first failure stays, since it is the cause of any others. */
export function showFailure(failure: keyof typeof MESSAGES): void {
  element("message").textContent ||= MESSAGES[failure];
  element("progress").hidden = true;
  element("cover").hidden = false;
  element("reload").hidden = false;
  element("reload").onclick = () => location.reload();
}
