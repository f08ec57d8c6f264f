// The player's files, held in memory so that the program can read them at once. Every open tab has the same ones.

import { type Change, loadParts, restoreBackups, store } from "./database";

interface StoredFile {
  time: number;
  bytes: Uint8Array;
}

const files = new Map<string, StoredFile>();
const otherTabs = new BroadcastChannel("recess-files");
let lastTime = 0;

function apply(change: Change): void {
  const { path, time } = change;
  if (change.kind === "remove") {
    files.delete(path);
    return;
  }
  const before = (change.kind === "append" && files.get(path)?.bytes) || new Uint8Array();
  const bytes = new Uint8Array(before.length + change.bytes.length);
  bytes.set(before);
  bytes.set(change.bytes, before.length);
  files.set(path, { time, bytes });
}

function commit(change: Change): void {
  apply(change);
  otherTabs.postMessage(change);
  store(change);
}

export async function loadFiles(): Promise<void> {
  const early: Change[] = [];
  otherTabs.onmessage = (message: MessageEvent<Change>) => early.push(message.data);
  const parts = await loadParts();
  const chunks = new Map<string, Uint8Array[]>();
  for (const { path, bytes, time } of parts) {
    chunks.set(path, chunks.get(path) ?? []);
    chunks.get(path)?.push(bytes);
    files.set(path, { time, bytes });
  }
  for (const [path, file] of files) {
    const ofFile = chunks.get(path) ?? [];
    if (ofFile.length > 1) {
      file.bytes = new Uint8Array(await new Blob(ofFile as BlobPart[]).arrayBuffer());
    }
  }
  const stored = new Set(parts.map((part) => part.id));
  restoreBackups((change) => {
    // The change may have been stored after all, and another tab may have written since.
    const isNew = change.kind === "append" ? !stored.has(change.id) : change.time > (files.get(change.path)?.time ?? 0);
    if (isNew) {
      commit(change);
    }
  });
  for (const change of early) {
    apply(change);
  }
  otherTabs.onmessage = (message: MessageEvent<Change>) => apply(message.data);
}

function stamp(path: string): { id: string; path: string; time: number } {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return { id: `${String(lastTime).padStart(16, "0")}-${Math.random()}`, path, time: lastTime };
}

/** Returns JSON: the name, the time of the last write, and whether it is a folder, for each entry. */
export function listFiles(folder: string): string {
  const entries = new Map<string, [string, number, boolean]>();
  for (const [path, { time }] of files) {
    if (path.startsWith(`${folder}/`)) {
      const [name = "", ...rest] = path.slice(folder.length + 1).split("/");
      entries.set(name, [name, time, rest.length > 0]);
    }
  }
  return JSON.stringify([...entries.values()]);
}

export function fileLength(path: string): number | undefined {
  return files.get(path)?.bytes.length;
}

export function readFile(path: string, start: number): Uint8Array | undefined {
  return files.get(path)?.bytes.subarray(start);
}

/** The bytes are copied, because they may be a view of the program's memory. */
export function writeFile(path: string, bytes: Uint8Array): void {
  commit({ kind: "write", ...stamp(path), bytes: bytes.slice() });
}

export function appendFile(path: string, bytes: Uint8Array): void {
  commit({ kind: "append", ...stamp(path), bytes: bytes.slice() });
}

export function removeFile(path: string): void {
  commit({ kind: "remove", ...stamp(path) });
}
