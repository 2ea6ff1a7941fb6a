"""Compressed files: zip, gzip, bzip2 and xz."""

import bz2
import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import IO

from bayesviz.exact import require
from bayesviz.learn import limits

TABLE_ENDINGS = {".csv", ".tsv", ".tab", ".data", ".arff", ".json", ".jsonl", ".xlsx", ".xls", ".ods"}

_STREAMS: dict[bytes, Callable[[io.BytesIO], io.BufferedIOBase]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d1AY&SY": bz2.open,
    rb"\xfd7zXZ\x00": lzma.open,
}
_NOT_DATA = re.compile(
    r"(^|/)(\.|__MACOSX|(read_?me|licen[cs]e|index)(\.txt)?$)|(/|\.(md|names|pdf|docx?|html|png|jpe?g))$", re.IGNORECASE
)


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error, lzma.LZMAError):
        raise ValueError("The file is a damaged or password-protected archive or workbook.") from None


def is_compressed(data: bytes) -> bool:
    return any(re.match(start, data) for start in _STREAMS)


def decompressed(data: bytes) -> bytes:
    """The content of a gzip, bzip2 or xz file. Any other file comes back as it is."""
    for start, opened in _STREAMS.items():
        if re.match(start, data):
            with _unpacking():
                return _read(opened(io.BytesIO(data)))
    return data


class Zip:
    """The files in a zip archive, with their unpacked sizes."""

    def __init__(self, data: bytes) -> None:
        with _unpacking():
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        self.sizes = {file.filename: file.file_size for file in self._archive.infolist()}

    @property
    def data_files(self) -> list[str]:
        """Those that may hold a table, the likeliest first: by ending, then by size."""
        names = [name for name in self.sizes if not _NOT_DATA.search(name)]
        return sorted(
            names, key=lambda name: (PurePosixPath(name.lower()).suffix not in TABLE_ENDINGS, -self.sizes[name])
        )

    def read(self, name: str, most: int | None = None) -> bytes:
        require(name, self.sizes, "file in the archive")
        with _unpacking(), self._archive.open(name) as file:
            return _read(file, most)


def _read(file: IO[bytes] | io.BufferedIOBase, most: int | None = None) -> bytes:
    most = most or limits.MOST_BYTES
    data = file.read(most + 1)
    limits.at_most_bytes(most, len(data), "The unpacked file")
    return data
