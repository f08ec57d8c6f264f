#!/usr/bin/env python3
"""Render the scores to Ogg Vorbis. Usage: render.py [NAME...], all by default."""

import math
import subprocess
import sys
import tempfile
from array import array
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

import midi
from score import Piece, parse

HERE = Path(__file__).resolve().parent
SOUND_FONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
RATE = 44100
CEILING_DB = -9
TAIL_SECONDS = 6
SYNTH_SETTINGS = (
    "audio.file.format=float",
    "synth.chorus.active=0",
    "synth.dynamic-sample-loading=1",  # Unpacking the whole font takes longer than a render.
    "synth.reverb.room-size=0.62",
    "synth.reverb.damp=0.45",
    "synth.reverb.width=0.9",
    "synth.reverb.level=0.7",
)
# Close to ITU-R BS.1770's K-weighting, so that equal levels sound equally loud.
WEIGHTING = "highpass 38 0.5q treble 4 1500 0.707q"

Samples = Sequence[float]


def run(*command: object, data: bytes = b"") -> bytes:
    words = [str(word) for word in command]
    return subprocess.run(words, input=data, stdout=subprocess.PIPE, check=True).stdout


def sox(samples: Samples, channels: int, effects: str = "", output: str = "f32") -> bytes:
    source = f"-V1 -t f32 -r {RATE} -c {channels} - -t {output} - {effects}"
    return run("sox", *source.split(), data=array("f", samples).tobytes())


def synthesize(piece: Piece, seconds: float) -> Samples:
    """Play the piece once, as interleaved stereo."""
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "in.mid"), Path(folder, "out.raw")
        source.write_bytes(midi.encode(piece.notes, seconds))
        options = [word for setting in SYNTH_SETTINGS for word in ("-o", setting)]
        options += f"-niq -g 0.5 -r {RATE} -T raw".split()
        run("fluidsynth", *options, "-F", target, SOUND_FONT, source)
        return array("f", target.read_bytes())


def make_loop(piece: Piece) -> Samples:
    # Filtering comes before wrapping, or the filter would start cold at the seam.
    played = array("f", sox(synthesize(piece, piece.length + TAIL_SECONDS), 2, "highpass 35"))
    size = 2 * round(piece.length * RATE)
    for index, sample in enumerate(played[size:]):
        played[index % size] += sample
    return played[:size]


def make_cue(piece: Piece) -> Samples:
    played = array("f", sox(synthesize(piece, piece.length + 0.1), 2, "remix - highpass 60"))
    threshold = max(abs(sample) for sample in played) / 50
    onset = next(index for index, sample in enumerate(played) if abs(sample) > threshold)
    start = max(0, onset - RATE // 1000)
    cut = played[start : start + round(piece.length * RATE)]
    # The shortest cues fade all the way, so that they sound struck rather than switched off.
    fade = len(cut) - RATE // 500 if piece.length < 0.1 else round(len(cut) * 0.6)
    return array("f", sox(cut, 1, f"fade h 0.001 {len(cut)}s {fade}s"))


def loudness(samples: Samples, channels: int, frames: int) -> float:
    """The weighted level, in LUFS, of the loudest stretch of `frames` frames."""
    weighted = array("f", sox(samples, channels, WEIGHTING))
    energy = array("d", accumulate((sample * sample for sample in weighted), initial=0.0))
    width = min(frames * channels, len(weighted))
    loudest = max(after - before for before, after in zip(energy, energy[width:]))
    return 10 * math.log10(loudest / frames) - 0.691


def encode(samples: Samples, channels: int, gain: float, quality: float) -> tuple[bytes, Samples]:
    """The Ogg file, and what a player decodes from it."""
    pcm = sox(samples, channels, f"gain {gain}", "s16 -D")
    # A fixed serial number makes the same score give the same bytes.
    options = f"-Q -r -R {RATE} -C {channels} -q {quality} --serial 1 -"
    ogg = run("oggenc", *options.split(), data=pcm)
    return ogg, array("f", run("sox", "-t", "ogg", "-", "-t", "f32", "-", data=ogg))


def is_seamless(stereo: Samples) -> bool:
    """Whether the step from the last sample to the first is ordinary among its neighbours."""
    for channel in (0, 1):
        around = [stereo[2 * frame + channel] for frame in range(-50, 50)]
        steps = [abs(after - before) for before, after in pairwise(around)]
        if steps[49] > sorted(steps)[80]:
            return False
    return True


def encode_loop(samples: Samples, gain: float) -> tuple[bytes, Samples]:
    # Vorbis codes the two ends apart and their errors may not meet, so try cuts until they do.
    for frames in range(0, RATE // 50, 17):
        cut = len(samples) - 2 * frames
        ogg, decoded = encode([*samples[cut:], *samples[:cut]], 2, gain, quality=0.4)
        if is_seamless(decoded):
            return ogg, decoded
    raise ValueError("no cut within 20 ms of the bar line loops without a step")


def render(piece: Piece) -> str:
    if piece.loops:
        folder, samples = "music", make_loop(piece)
        ogg, decoded = encode_loop(samples, piece.level - loudness(samples, 2, len(samples) // 2))
    else:
        folder, samples = "cues", make_cue(piece)
        # The ear sums a short sound over about 100 ms.
        gain = piece.level - loudness(samples, 1, RATE // 10)
        ogg, decoded = encode(samples, 1, gain, quality=5)
    # Lossy coding moves peaks, so the ceiling applies after decoding.
    peak = 20 * math.log10(max(abs(sample) for sample in decoded))
    if peak > CEILING_DB:
        raise ValueError(f"{piece.name} peaks at {peak:.1f} dBFS: lower its level")
    (HERE / folder).mkdir(exist_ok=True)
    (HERE / folder / f"{piece.name}.ogg").write_bytes(ogg)
    return f"{piece.name:9} {piece.length:6.2f} s  peak {peak:5.1f} dBFS  {len(ogg):6} bytes"


def main(names: list[str]) -> None:
    if not SOUND_FONT.exists():
        raise ValueError(f"{SOUND_FONT} is missing: install musescore-general-soundfont-small")
    pieces = {p.name: p for path in sorted(HERE.glob("scores/*.score")) for p in parse(path)}
    if unknown := set(names) - set(pieces):
        raise ValueError(f"no score for {', '.join(sorted(unknown))}")
    for name in names or pieces:
        print(render(pieces[name]), flush=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (ValueError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
