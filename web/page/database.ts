// The player's files in IndexedDB. Changes are written in order, and tried again until they succeed.

import { send } from "./events";

export type Change =
  | { kind: "write" | "append"; id: string; path: string; time: number; bytes: Uint8Array }
  | { kind: "remove"; id: string; path: string; time: number };

/** A file is its first part and all that were appended. Appending therefore costs the same at any size. */
export interface Part {
  path: string;
  /** This is empty for the first part, and sorts by time for the others. */
  id: string;
  time: number;
  bytes: Uint8Array;
}

const STORE = "files";
const RETRY_MS = 2000;
const BACKUP_PREFIX = "recess-unwritten-";
const backupKey = BACKUP_PREFIX + Math.random();

let connection: IDBDatabase | undefined;
let unwritten: Change[] = [];
let isWriting = false;
let hasFailed = false;
/** Without the stored files, a write could replace one that the program never saw. */
let wasLoaded = false;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open("recess", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: ["path", "id"] });
  return await resultOf(request);
}

/** Returns every part, sorted by path and id. If storage is refused there are none, and the player is told. */
export async function loadParts(): Promise<Part[]> {
  try {
    connection = await connect();
    const parts: Part[] = await resultOf(connection.transaction(STORE).objectStore(STORE).getAll());
    wasLoaded = true;
    return parts;
  } catch {
    send({ Storage: "Refused" });
    return [];
  }
}

export function store(change: Change): void {
  if (!wasLoaded) {
    return;
  }
  if (change.kind !== "append") {
    unwritten = unwritten.filter((earlier) => earlier.path !== change.path);
  }
  unwritten.push(change);
  if (!isWriting) {
    isWriting = true;
    queueMicrotask(writeAll);
  }
}

async function writeAll(): Promise<void> {
  while (unwritten.length > 0) {
    const batch = [...unwritten];
    try {
      connection ??= await connect();
      await writeBatch(connection, batch);
      unwritten = unwritten.filter((change) => !batch.includes(change));
    } catch (error) {
      // A phone may close the connection of a page that it suspends.
      connection?.close();
      connection = undefined;
      hasFailed = true;
      send({ Storage: error instanceof Error && error.name === "QuotaExceededError" ? "Full" : "Refused" });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  isWriting = false;
  backUpUnwritten();
  if (hasFailed) {
    hasFailed = false;
    send({ Storage: "Working" });
  }
}

/** One transaction, so that nothing is removed unless what replaces it is stored. */
function writeBatch(database: IDBDatabase, batch: Change[]): Promise<void> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite");
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    const files = transaction.objectStore(STORE);
    try {
      for (const change of batch) {
        const { kind, path, time } = change;
        if (kind !== "append") {
          files.delete(IDBKeyRange.bound([path], [path, []]));
        }
        if (kind !== "remove") {
          files.put({ path, id: kind === "append" ? change.id : "", time, bytes: change.bytes } satisfies Part);
        }
      }
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/** A page that closes may lose its last transaction. Local storage is small, but is written at once. */
export function backUpUnwritten(): void {
  const encode = (_: string, value: unknown) =>
    value instanceof Uint8Array ? Array.from(value, (byte) => String.fromCharCode(byte)).join("") : value;
  try {
    if (unwritten.length > 0) {
      localStorage.setItem(backupKey, JSON.stringify(unwritten, encode));
    } else {
      localStorage.removeItem(backupKey);
    }
  } catch {
    // The transaction is still under way, and usually ends.
  }
}

/** Gives `restore` each change that an earlier page left in local storage, and then takes over their backup. */
export function restoreBackups(restore: (change: Change) => void): void {
  if (!wasLoaded) {
    return;
  }
  const decode = (key: string, value: unknown) =>
    key === "bytes" ? Uint8Array.from(value as string, (letter) => letter.charCodeAt(0)) : value;
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(BACKUP_PREFIX))) {
    const changes: Change[] = JSON.parse(localStorage.getItem(key) ?? "[]", decode);
    for (const change of changes) {
      restore(change);
    }
    localStorage.removeItem(key);
  }
  backUpUnwritten();
}
