// Sound, through Web Audio. A browser allows it only after the first tap or key.

import { build } from "./build";
import { fetchOk } from "./program";

const FADE_SECONDS = 0.6;

let context: AudioContext | undefined;
const cues = new Map<string, AudioBuffer>();
let wanted: { name: string | undefined; gain: number } = { name: undefined, gain: 0 };
/** The tune that is playing, or will be once it is decoded. */
let requested: string | undefined;
let tune: { source: AudioBufferSourceNode; volume: GainNode } | undefined;

export function listenForFirstInput(): void {
  for (const kind of ["pointerup", "keydown"]) {
    addEventListener(kind, startAudio, { capture: true });
  }
  document.addEventListener("visibilitychange", () => void (document.hidden ? context?.suspend() : context?.resume()));
}

function startAudio(): void {
  if (context) {
    // A phone call suspends it.
    void context.resume();
    return;
  }
  context = new AudioContext();
  for (const name of build.cues) {
    void decode(`cues/${name}.ogg`).then((buffer) => buffer && cues.set(name, buffer));
  }
  setMusic(wanted.name, wanted.gain);
}

/** The game plays on without a sound that cannot be had. */
async function decode(file: string): Promise<AudioBuffer | undefined> {
  try {
    return await context?.decodeAudioData(await (await fetchOk(file)).arrayBuffer());
  } catch {
    return undefined;
  }
}

function connect(audio: AudioContext, gain: number): { source: AudioBufferSourceNode; volume: GainNode } {
  const source = new AudioBufferSourceNode(audio);
  const volume = new GainNode(audio, { gain });
  source.connect(volume).connect(audio.destination);
  source.onended = () => volume.disconnect();
  return { source, volume };
}

export function playCue(name: string, gain: number, rate: number): void {
  const buffer = cues.get(name);
  if (context?.state === "running" && buffer) {
    const { source } = connect(context, gain);
    source.buffer = buffer;
    source.playbackRate.value = rate;
    source.start();
  }
}

/** The last tune plays on until the next has been fetched and decoded. */
export function setMusic(name: string | undefined, gain: number): void {
  wanted = { name, gain };
  if (!context) {
    return;
  }
  tune?.volume.gain.setTargetAtTime(gain, context.currentTime, FADE_SECONDS / 4);
  if (name === requested) {
    return;
  }
  requested = name;
  if (name === undefined) {
    changeTune(undefined);
    return;
  }
  void decode(`music/${name}.ogg`).then((buffer) => {
    if (requested === name) {
      changeTune(buffer);
    }
  });
}

function changeTune(buffer: AudioBuffer | undefined): void {
  if (!context) {
    return;
  }
  tune?.volume.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 4);
  tune?.source.stop(context.currentTime + FADE_SECONDS);
  tune = buffer && connect(context, wanted.gain);
  if (tune && buffer) {
    tune.source.buffer = buffer;
    tune.source.loop = true;
    tune.source.start();
  }
}
