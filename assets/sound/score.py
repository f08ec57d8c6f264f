"""Parse the text scores that docs/sound.md describes into timed notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCENTS = {"!": 14, "?": -20}


@dataclass(frozen=True)
class Voice:
    name: str
    program: float
    bank: float = 0
    gain: float = 0
    pan: float = 0
    reverb: float = 40
    velocity: float = 72
    cents: float = 0
    gate: float = 1
    pedal: float = 0
    strum: float = 0


@dataclass(frozen=True)
class Note:
    voice: Voice
    key: int
    velocity: int
    start: float
    end: float


@dataclass
class Span:
    """A token and the steps that it lasts."""

    token: str
    start: float
    end: float


@dataclass
class Piece:
    name: str
    level: float
    notes: list[Note] = field(default_factory=list)
    length: float = 0
    step: float = 0
    tempo: float = 0
    beats: float = 0
    swing: float = 0

    @property
    def loops(self) -> bool:
        return self.tempo > 0

    def seconds(self, steps: float) -> float:
        swung = steps + self.swing * (1 - abs(steps % 2 - 1))
        return swung * (30 / self.tempo if self.loops else self.step)


def key_of(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)([0-8])", name)
    if not match:
        raise ValueError(f"{name!r} is not a note")
    return SEMITONES[match[1]] + {"#": 1, "b": -1, "": 0}[match[2]] + 12 * (int(match[3]) + 1)


def settings(words: list[str]) -> dict[str, float]:
    return {name: float(value) for name, value in (word.split("=") for word in words)}


def spans(text: str, bar_steps: float, bars: int) -> list[Span]:
    """Lay a line out over `bars` bars. A cue has `bar_steps` 0: one token is one step."""
    written = [bar.split() for bar in text.split("|")]
    if bars % len(written):
        raise ValueError(f"{len(written)} bars do not fill a section of {bars}")
    result: list[Span] = []
    for bar, tokens in enumerate(islice(cycle(written), bars)):
        if not tokens or bar_steps % len(tokens):
            raise ValueError(f"bar {bar + 1} has {len(tokens)} tokens")
        width = bar_steps / len(tokens) or 1
        for place, token in enumerate(tokens):
            parts = token.split(",")
            for index, part in enumerate(parts):
                start = bar * bar_steps + (place + index / len(parts)) * width
                end = start + width / len(parts)
                if part == "-" and result:
                    result[-1].end = end
                else:
                    result.append(Span(part, start, end))
    return [span for span in result if span.token != "."]


@dataclass
class Parser:
    voices: dict[str, Voice] = field(default_factory=dict)
    voicings: dict[str, list[int]] = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)
    chords: list[Span] = field(default_factory=list)
    bars: int = 1
    offset: float = 0

    def read(self, words: list[str]) -> None:
        match words:
            case ["voice", name, *rest]:
                self.voices[name] = Voice(name, **settings(rest))
            case ["chord", name, *rest]:
                self.voicings[name] = [key_of(note) for note in rest]
            case ["tune" | "cue", name, *rest]:
                self.pieces.append(Piece(name, notes=[], **settings(rest)))
                self.chords, self.bars, self.offset = [], 1, 0
            case ["section", _, *rest]:
                piece = self.pieces[-1]
                self.bars, self.offset = rest.count("|") + 1, piece.length
                self.chords = spans(" ".join(rest), 2 * piece.beats, self.bars)
                piece.length += piece.seconds(2 * piece.beats * self.bars)
            case [name, *rest]:
                piece = self.pieces[-1]
                for span in spans(" ".join(rest), 2 * piece.beats, self.bars):
                    piece.notes.extend(self.notes(piece, self.voices[name], span))

    def notes(self, piece: Piece, voice: Voice, span: Span) -> Iterator[Note]:
        chord = next((c for c in self.chords if c.start <= span.start < c.end), None)
        end = span.start + (span.end - span.start) * voice.gate
        if voice.pedal and chord:
            end = max(end, chord.end)
        velocity = int(voice.velocity) + ACCENTS.get(span.token[-1], 0)
        if piece.loops:
            # Leaning on the beat keeps a run of equal notes from sounding mechanical.
            velocity += 5 if span.start % (2 * piece.beats) == 0 else -5 if span.start % 2 else 0
        start, end = (self.offset + piece.seconds(steps) for steps in (span.start, end))
        for name in span.token.rstrip("!?").split("+"):
            if chord and name in set("123456789"):
                key = self.voicings[chord.token][int(name) - 1]
            else:
                key = key_of(name)
            yield Note(voice, key, velocity, start, end)
            start = min(start + voice.strum, (start + end) / 2)


def parse(path: Path) -> list[Piece]:
    parser = Parser()
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        try:
            # A comment's # begins a word, which tells it from a sharp.
            parser.read(re.sub(r"(^|\s)#.*", "", line).split())
        except (ValueError, LookupError, TypeError) as error:
            raise ValueError(f"{path}:{number}: {error!r}") from error
    return parser.pieces
