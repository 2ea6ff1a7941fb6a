"""Archives and compressed files: zip, tar, gzip, bzip2 and xz."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import PurePosixPath
from typing import IO, Any

import filetype

from bayesviz.exact import at_most, require
from bayesviz.learn import data_limits as limits

TABLE_ENDINGS = {".csv", ".tsv", ".tab", ".data", ".arff", ".json", ".jsonl", ".xlsx", ".xlsb", ".xls", ".ods"}
TABLE_ENDINGS |= {".dta", ".sav", ".zsav", ".rds", ".rda", ".rdata", ".parquet", ".gz", ".bz2", ".xz"}
STREAMS: dict[str, Callable[[io.BytesIO], io.BufferedIOBase]] = {"gz": gzip.open, "bz2": bz2.open, "xz": lzma.open}

_NOT_DATA = re.compile(
    r"(^|/)(\.|__MACOSX|(read_?me|licen[cs]e|index)(\.(txt|md|html))?$|thumbs\.db$|desktop\.ini$)"
    r"|\.(names|pdf|docx?|png|jpe?g|gif)$",
    re.IGNORECASE,
)


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError):
        raise ValueError("The file is a damaged or password-protected archive or workbook.") from None


def packing(data: bytes) -> str:
    """The ending of an archive's or a compressed file's kind, such as "zip". Empty for any other file."""
    kind = filetype.archive_match(data)
    return kind.extension if kind and kind.extension in ("zip", "tar", *STREAMS) else ""


def decompressed(data: bytes) -> bytes:
    """The content of a gzip, bzip2 or xz file. Any other file comes back as it is."""
    if not (opened := STREAMS.get(packing(data))):
        return data
    with _unpacking():
        return _read(opened(io.BytesIO(data)))


class Archive:
    """The files in a zip or tar archive, with their unpacked sizes. Links are not followed."""

    def __init__(self, data: bytes) -> None:
        self.kind = packing(data)
        self._open: Callable[[Any], Any]
        files: list[tuple[str, int, object]]
        with _unpacking():
            if self.kind == "zip":
                zipped = zipfile.ZipFile(io.BytesIO(data))
                files = [(file.filename, file.file_size, file) for file in zipped.infolist() if not file.is_dir()]
                self._open = zipped.open
            else:
                tar = tarfile.TarFile(fileobj=io.BytesIO(data), errors="replace")
                files = [(file.name, file.size, file) for file in tar if file.isfile()]
                self._open = tar.extractfile
        at_most(limits.MOST_FILES, files, "files in the archive")
        files = [(name.replace("\\", "/").removeprefix("./"), size, file) for name, size, file in files]
        self.sizes = {name: size for name, size, _ in files}
        self._files = {name: file for name, _, file in files}

    @cached_property
    def tables(self) -> list[str]:
        return [name for name in self.sizes if not _NOT_DATA.search(name) and _ending(name) in TABLE_ENDINGS]

    @cached_property
    def documents(self) -> list[str]:
        """The files that may hold a message, or a table under another ending."""
        return [name for name in self.sizes if not _NOT_DATA.search(name) and _ending(name) not in TABLE_ENDINGS]

    @property
    def data_files(self) -> list[str]:
        """Those that may hold a table, the likeliest first: by ending, then by size."""
        others = [name for name in self.documents if _ending(name) not in (".md", ".html")]
        return [name for names in (self.tables, others) for name in sorted(names, key=lambda name: -self.sizes[name])]

    def read(self, name: str, most: int | None = None) -> bytes:
        if name not in self._files:
            require(name, self._files, "file in the archive")
        with _unpacking(), self._open(self._files[name]) as file:
            return _read(file, most)


def _ending(name: str) -> str:
    return PurePosixPath(name.lower()).suffix


def _read(file: IO[bytes] | io.BufferedIOBase, most: int | None = None) -> bytes:
    most = most or limits.MOST_BYTES
    data = file.read(most + 1)
    limits.at_most_bytes(most, len(data), "The unpacked file")
    return data
