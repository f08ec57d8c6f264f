// A worker. Its first message is the compiled program, and each later one is a job.

import { instantiate } from "../page/program";

declare const self: DedicatedWorkerGlobalScope;

self.onmessage = (first: MessageEvent<WebAssembly.Module>) => {
  const ready = instantiate(first.data);
  self.onmessage = async ({ data }: MessageEvent<{ entry: number; input: Uint8Array }>) => {
    const [program] = await ready;
    const output = program.run_job(data.entry, data.input);
    self.postMessage(output, [output.buffer]);
  };
};
