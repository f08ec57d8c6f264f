"""Write notes as a standard MIDI file, which is what FluidSynth plays."""

import struct
from collections.abc import Iterator

from score import Note, Voice

# With 500 ticks a beat at MIDI's default tempo, one tick is a millisecond.
DIVISION = 500
DRUM_BANK = 128
DRUM_CHANNEL = 9


def quantity(value: int) -> bytes:
    groups = [value & 0x7F]
    while value := value >> 7:
        groups.append(value & 0x7F | 0x80)
    return bytes(reversed(groups))


def setup(voice: Voice, channel: int) -> Iterator[list[int]]:
    controls = {
        0: voice.bank % DRUM_BANK,
        7: 127 * 10 ** (voice.gain / 40),  # General MIDI's volume curve is square-law.
        10: 64 + 63 * voice.pan,
        91: voice.reverb,
    }
    for control, value in controls.items():
        yield [0xB0 | channel, control, round(value)]
    yield [0xC0 | channel, int(voice.program)]
    bend = round(8192 * (1 + voice.cents / 200))
    yield [0xE0 | channel, bend & 0x7F, bend >> 7]


def encode(notes: list[Note], seconds: float) -> bytes:
    free = (channel for channel in range(16) if channel != DRUM_CHANNEL)
    channels = {
        voice: DRUM_CHANNEL if voice.bank == DRUM_BANK else next(free)
        for voice in dict.fromkeys(note.voice for note in notes)
    }
    played: list[tuple[int, list[int]]] = []
    for note in notes:
        channel = channels[note.voice]
        played.append((round(note.start * 1000), [0x90 | channel, note.key, note.velocity]))
        played.append((round(note.end * 1000), [0x80 | channel, note.key, 0]))
    events = [(0, data) for voice, channel in channels.items() for data in setup(voice, channel)]
    # Note-offs sort before note-ons, so a repeated key is not cut by its predecessor.
    events += sorted(played)
    if any(byte > 127 for _, data in events for byte in data[1:]):
        raise ValueError("a note or a voice setting is outside MIDI's range")
    events.append((max(events[-1][0], round(seconds * 1000)), [0xFF, 0x2F, 0]))
    track, now = bytearray(), 0
    for tick, data in events:
        track += quantity(tick - now) + bytes(data)
        now = tick
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, DIVISION, b"MTrk", len(track)) + track
