"""Decoding an audio or video file a little at a time, to 16 kHz mono."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import av
import numpy as np
from numpy.typing import NDArray

from bocian.errors import InputError
from bocian.formats.streams import STDIN, display_name
from bocian.speech.transcript import Gap

RATE = 16_000
Samples = NDArray[np.float32]

#: A playlist may name addresses and other files. Only the file given is ever read.
_NO_OTHER_SOURCES = {"protocol_whitelist": "none"}
#: Before version 19, PyAV refuses a file whose title is not UTF-8, unless told otherwise.
_ANY_TAGS: dict[str, Any] = (
    {"metadata_errors": "ignore"} if int(av.__version__.partition(".")[0]) < 19 else {}
)
#: A jump in the timestamps, in seconds, beyond a container's rounding.
_JUMP = 0.2
#: A longer jump is a broadcast's clock being reset, and not lost sound.
_LONGEST_JUMP = 600
_DAMAGED = "the file is damaged"


class Audio:
    """One pass over a file's first sound track."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = display_name(path)
        #: The length in seconds that the file declares, known once reading has begun.
        self.expected: float | None = None
        #: The stretches so far that could not be decoded.
        self.damage: list[Gap] = []
        self._samples = 0

    @property
    def seconds(self) -> float:
        """How much has been read."""
        return self._samples / RATE

    def __iter__(self) -> Iterator[Samples]:
        try:
            with ExitStack() as stack:
                for samples in self._decode(self._open(stack)):
                    self._samples += len(samples)
                    yield samples
        except av.FFmpegError as error:
            raise InputError(
                f"{self.name}: not audio or video that can be read ({error.strerror}); "
                "check that it plays, and save it as WAV or MP3"
            ) from error
        except OSError as error:
            raise InputError(f"{self.name}: {error.strerror}; check the path") from error
        if not self._samples:
            raise InputError(f"{self.name}: the sound track is empty; record or export it again")

    def _open(self, stack: ExitStack) -> av.container.InputContainer:
        file = sys.stdin.buffer if self.path == STDIN else stack.enter_context(self.path.open("rb"))
        if not file.peek(1):  # type: ignore[union-attr]
            raise InputError(f"{self.name}: the file is empty; record or copy it again")
        container: av.container.InputContainer = av.open(
            file, "r", container_options=_NO_OTHER_SOURCES, **_ANY_TAGS
        )
        stack.enter_context(container)
        if not container.streams.audio:
            raise InputError(f"{self.name}: it has no sound track; export it with its audio")
        if container.duration:
            self.expected = container.duration / av.time_base
        return container

    def _decode(self, container: av.container.InputContainer) -> Iterator[Samples]:
        """Keep to the file's clock: sound that starts late or is lost becomes silence."""
        origin = (container.start_time or 0) / av.time_base
        resampler, shape = _resampler(), None
        for frame in self._frames(container):
            if shape != (shape := (frame.format.name, frame.layout.name, frame.sample_rate)):
                yield from _resampled(resampler, None)
                resampler = _resampler()
            late = 0.0 if frame.time is None else frame.time - origin - self.seconds
            if not -_JUMP < late < _LONGEST_JUMP:
                origin += late
            elif late > _JUMP:
                yield from _silence(late)
            frame.pts = None
            yield from _resampled(resampler, frame)
        yield from _resampled(resampler, None)

    def _frames(self, container: av.container.InputContainer) -> Iterator[av.AudioFrame]:
        lost_from = None
        try:
            for packet in container.demux(container.streams.audio[0]):
                try:
                    frames = packet.decode()
                except av.FFmpegError:
                    lost_from = self.seconds if lost_from is None else lost_from
                    continue
                for frame in frames:
                    yield frame
                    if lost_from is not None:
                        self._report(lost_from, self.seconds)
                        lost_from = None
        except av.FFmpegError:
            if not self._samples:
                raise
            lost_from = self.seconds
        self._report_end(container.streams.audio[0], lost_from)

    def _report_end(self, stream: av.AudioStream, lost_from: float | None) -> None:
        """A tag after the last frame does not decode either, and loses nothing."""
        declared = float((stream.duration or 0) * (stream.time_base or 0))
        if lost_from is not None and declared > self.seconds + 1:
            self._report(lost_from, declared)

    def _report(self, start: float, end: float) -> None:
        if self.damage and start - self.damage[-1].end < 1:
            start = self.damage.pop().start
        self.damage.append(Gap(round(start, 2), round(end, 2), _DAMAGED))


def _resampler() -> av.AudioResampler:
    return av.AudioResampler(format="flt", layout="mono", rate=RATE)


def _resampled(resampler: av.AudioResampler, frame: av.AudioFrame | None) -> Iterator[Samples]:
    for converted in resampler.resample(frame):
        yield np.nan_to_num(converted.to_ndarray()[0], posinf=0, neginf=0).astype(np.float32)


def _silence(seconds: float) -> Iterator[Samples]:
    total = round(seconds * RATE)
    for start in range(0, total, RATE):
        yield np.zeros(min(RATE, total - start), np.float32)
