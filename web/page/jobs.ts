// Runs the program's searches and drawing in workers, each with its own instance of the program.

import { wake } from "./events";
import { appFile } from "./program";

interface Job {
  id: number;
  entry: number;
  input: Uint8Array;
}

/** A worker cannot be told to stop, so a cancelled job that takes this much longer costs the worker its life. */
const GRACE_MS = 150;

let module: WebAssembly.Module;
let nextId = 1;
const wanted = new Set<number>();
const results = new Map<number, Uint8Array>();

class Runner {
  private worker = this.spawn();
  job: Job | undefined;

  constructor(private readonly queue: Job[]) {}

  private spawn(): Worker {
    const worker = new Worker(appFile("jobs.js"), { type: "module" });
    worker.postMessage(module);
    worker.onmessage = (message: MessageEvent<Uint8Array>) => {
      if (this.job && wanted.has(this.job.id)) {
        results.set(this.job.id, message.data);
        wake();
      }
      this.job = undefined;
      this.runNext();
    };
    return worker;
  }

  runNext(): void {
    if (!this.job && (this.job = this.queue.shift())) {
      this.worker.postMessage(this.job, [this.job.input.buffer]);
    }
  }

  abandon(id: number): void {
    if (this.job?.id === id) {
      this.worker.onmessage = null;
      this.worker.terminate();
      this.worker = this.spawn();
      this.job = undefined;
      this.runNext();
    }
  }
}

/** Workers start as they are needed, up to a limit. */
class Pool {
  readonly queue: Job[] = [];
  readonly runners: Runner[] = [];

  constructor(private readonly size: number) {}

  add(job: Job): void {
    this.queue.push(job);
    if (this.runners.length < this.size && this.runners.every((runner) => runner.job)) {
      this.runners.push(new Runner(this.queue));
    }
    for (const runner of this.runners) {
      runner.runNext();
    }
  }
}

// Drawing has workers of its own, so that it never waits for a search.
const searches = new Pool(2);
const drawing = new Pool(2);

export function setModule(compiled: WebAssembly.Module): void {
  module = compiled;
  drawing.runners.push(new Runner(drawing.queue));
}

export function startJob(entry: number, input: Uint8Array, isSearch: boolean): number {
  const id = nextId++;
  wanted.add(id);
  (isSearch ? searches : drawing).add({ id, entry, input: input.slice() });
  return id;
}

export function takeJobResult(id: number): Uint8Array | undefined {
  const result = results.get(id);
  results.delete(id);
  return result;
}

export function forgetJob(id: number): void {
  wanted.delete(id);
  results.delete(id);
  for (const { queue } of [searches, drawing]) {
    const index = queue.findIndex((job) => job.id === id);
    if (index >= 0) {
      queue.splice(index, 1);
    }
  }
  const runner = searches.runners.find((runner) => runner.job?.id === id);
  if (runner) {
    setTimeout(() => runner.abandon(id), GRACE_MS);
  }
}
