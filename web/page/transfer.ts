// Text and files on their way in and out: the clipboard, sharing, downloads and chosen files.

import { send } from "./events";

/** A larger file would not fit in the program's memory together with what is read from it. */
const MAX_FILE_BYTES = 256 << 20;
const DOWNLOAD_LIFETIME_MS = 60_000;

/** A page on plain HTTP cannot. */
export function canPaste(): boolean {
  return isSecureContext;
}

/** A host's page is on plain HTTP, which may copy only what is selected. */
function copyBySelecting(text: string): void {
  const node = Object.assign(document.createElement("pre"), { textContent: text });
  Object.assign(node.style, { position: "fixed", userSelect: "text", webkitUserSelect: "text" });
  document.body.append(node);
  getSelection()?.selectAllChildren(node);
  if (!document.execCommand("copy")) {
    send("CopyFailed");
  }
  node.remove();
}

export function copyText(text: string): void {
  if (isSecureContext) {
    navigator.clipboard.writeText(text).catch(() => send("CopyFailed"));
  } else {
    // Selecting calls the program's own listeners, which must wait until this frame is over.
    queueMicrotask(() => copyBySelecting(text));
  }
}

export async function requestPaste(): Promise<void> {
  try {
    send({ Pasted: await navigator.clipboard.readText() });
  } catch {
    send({ Pasted: null });
  }
}

/** Returns false where the system has no share sheet. */
export function shareText(text: string): boolean {
  const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  if (hasSheet) {
    // Closing the sheet counts as a failure.
    navigator.share({ text }).catch(() => {});
  }
  return hasSheet;
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

export function chooseFiles(options: { accept?: string; multiple?: boolean }, use: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.onchange = () => use([...(input.files ?? [])]);
  input.click();
}

/** Each character is one byte, since the program finds out the encoding. It is null for a file that is too large. */
async function bytesOf(file: File): Promise<string | null> {
  if (file.size > MAX_FILE_BYTES) {
    return null;
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  let text = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    text += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return text;
}

export function chooseFile(): void {
  chooseFiles({}, async ([file]) => file && send({ File: await bytesOf(file) }));
}

export function listenForDroppedFiles(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      event.preventDefault();
      send({ File: await bytesOf(file) });
    }
  });
}
