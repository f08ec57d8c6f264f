// What the WebAssembly program exports, and what the build says about its own files.

export interface Program {
  default(options: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
  /** Opens the game. It returns once the event loop is set up. */
  start(): void;
  /** Asks for a frame. */
  wake(): void;
  /** Saves the current game at once, without a frame. */
  save_now(): void;
  run_job(entry: number, input: Uint8Array): Uint8Array;
}

export type ChineseFamily = "zh" | "zh-TW";

export interface Build {
  /** The size of the program before compression. */
  programBytes: number;
  /** The fonts that every screen needs, in order of preference. */
  fonts: { family: string; file: string }[];
  /** The characters beyond ASCII that the Latin font has together with each Chinese one. */
  covered: Record<ChineseFamily, string>;
  /** The blocks of 256 characters for which there is a further font. */
  fontBlocks: number[];
  /** The scripts, besides Latin, that have a further font each. */
  fontScripts: string[];
  cues: string[];
}

/** The address of a file that lies beside the running script. */
export function appFile(name: string): string {
  return new URL(name, import.meta.url).href;
}

export async function instantiate(module: WebAssembly.Module): Promise<[Program, WebAssembly.Memory]> {
  const program: Program = await import(appFile("recess.js"));
  const { memory } = await program.default({ module_or_path: module });
  return [program, memory];
}

export async function fetchOk(name: string): Promise<Response> {
  const response = await fetch(appFile(name));
  if (!response.ok) {
    throw new Error(`${name}: ${response.status}`);
  }
  return response;
}
