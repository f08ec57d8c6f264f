// WebSockets to the page's own server. What arrives waits here until the program's next frame.

import { wake } from "./events";
import { appFile } from "./program";

/** `SocketEvent` in src/platform/browser/connection.rs is the other end. */
type SocketEvent = { Message: { text: string; age_ms: number } } | { Closed: { was_open: boolean } };

interface Connection {
  socket?: WebSocket;
  messages: { text: string; time: number }[];
  wasOpen: boolean;
  isClosed: boolean;
  /** It opens the socket, and after that watches for silence. */
  timer: number;
}

const HEARTBEAT = '{"type":"heartbeat"}';
/** A hidden page gets no frames. Beyond this it is cheaper to be sent the room again than to catch up. */
const MAX_UNREAD_MESSAGES = 2000;

/** A page that was busy or frozen runs its timers before it hears what came meanwhile. This is time for it to do so. */
const CATCH_UP_MS = 1000;

const connections = new Map<number, Connection>();
let lastId = 0;

// After a change of network the old socket is dead, but would take its time to say so.
addEventListener("online", () => {
  for (const connection of connections.values()) {
    if (connection.wasOpen) {
      hangUp(connection);
    }
  }
});

export function openSocket(url: string, firstMessage: string, delayMs: number, silenceMs: number): number {
  const open = (): void => connect(connection, url, firstMessage, silenceMs);
  const connection: Connection = {
    messages: [],
    wasOpen: false,
    isClosed: false,
    timer: window.setTimeout(open, delayMs),
  };
  connections.set(++lastId, connection);
  return lastId;
}

function connect(connection: Connection, url: string, firstMessage: string, silenceMs: number): void {
  const hangUpSoon = (): void => {
    connection.timer = window.setTimeout(() => hangUp(connection), CATCH_UP_MS);
  };
  const expectMore = (): void => {
    clearTimeout(connection.timer);
    connection.timer = window.setTimeout(hangUpSoon, silenceMs);
  };
  // The folder of the page's files is named after its version.
  const socket = new WebSocket(`${url}?page=${appFile(".").split("/").at(-2)}`);
  connection.socket = socket;
  socket.onopen = () => {
    connection.wasOpen = true;
    expectMore();
    socket.send(firstMessage);
  };
  socket.onclose = () => hangUp(connection);
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    expectMore();
    if (connection.messages.length >= MAX_UNREAD_MESSAGES) {
      hangUp(connection);
    } else if (data !== HEARTBEAT) {
      connection.messages.push({ text: data, time: performance.now() });
      wake();
    }
  };
  expectMore();
}

function hangUp(connection: Connection): void {
  clearTimeout(connection.timer);
  connection.isClosed = true;
  if (connection.socket) {
    Object.assign(connection.socket, { onopen: null, onmessage: null, onclose: null }).close();
  }
  wake();
}

/** While the socket is not open, the text is dropped. */
export function sendOnSocket(id: number, text: string): void {
  const socket = connections.get(id)?.socket;
  if (socket?.readyState === WebSocket.OPEN) {
    socket.send(text);
  }
}

export function takeSocketEvent(id: number): string | undefined {
  const connection = connections.get(id);
  const message = connection?.messages.shift();
  let event: SocketEvent | undefined;
  if (message) {
    event = { Message: { text: message.text, age_ms: Math.floor(performance.now() - message.time) } };
  } else if (connection?.isClosed) {
    event = { Closed: { was_open: connection.wasOpen } };
  }
  return event && JSON.stringify(event);
}

/** What has been sent is still delivered. */
export function closeSocket(id: number): void {
  const connection = connections.get(id);
  if (connection) {
    connections.delete(id);
    hangUp(connection);
  }
}
