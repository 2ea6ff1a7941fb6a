"""An archive with a folder of documents for each class."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from bayesviz.learn import data_limits as limits
from bayesviz.learn.files.archives import Archive
from bayesviz.learn.files.grid import Grid, Kind, filled_rows
from bayesviz.learn.notes import counted, quotes
from bayesviz.scenario.decoding import decode

SETS = {"train", "training", "test", "testing", "dev", "val", "valid", "validation"}


def has_class_folders(archive: Archive) -> bool:
    """Are there more documents than tables, in folders that are not just for training and testing?"""
    folders = {name.casefold().split("/")[-2] for name in _in_folders(archive.documents) if "/" in name}
    return len(folders - SETS) > 1 and len(archive.documents) > len(archive.tables)


def read_folders(archive: Archive, encoding: str | None) -> Grid:
    """A row for each document, with its folder as the label. Folders above that one come first, in a column."""
    names = _in_folders(archive.documents)
    limits.at_most_bytes(limits.MOST_BYTES, sum(archive.sizes[name] for name in names), "The unpacked archive")
    paths = [name.split("/") for name in names]
    shared = min(_shared_folders(paths), max(0, min(map(len, paths)) - 2))
    outer = {"/".join(path[shared:-2]) for path in paths} - {""}
    unread = sorted(set(archive.documents + archive.tables) - set(names))

    def rows() -> Iterator[list[str]]:
        for name, path in zip(names, paths, strict=True):
            data = archive.read(name)
            try:
                text = decode(data, encoding).text.replace("\r\n", "\n")
            except ValueError:
                unread.append(name)
            else:
                yield [*(["/".join(path[shared:-2])] if outer else []), path[-1], text, "".join(path[-2:-1])]

    header = [*(["outer folder"] if outer else []), "file", "text", "label"]
    kinds: dict[int, Kind] = {header.index("file"): "ignored"}
    if all(SETS.intersection(name.casefold().replace("_", "-").split("-")) for name in outer):
        kinds |= {len(header) - 1: "label", 0: "ignored"}
    else:
        header[-1] = "folder"  # either may be the class
    found, _ = filled_rows(chain([header], rows()))
    if len(found) == 1:
        raise ValueError("The archive’s folders hold no plain text: each file must be one message.")
    notes = [f"Read {counted(len(found) - 1, 'file')} as one message each, labelled by their folders."]
    notes += [f"Left out, as not text in a class’s folder: {quotes(unread)}."] if unread else []
    return Grid(found, notes=tuple(notes), named=True, kinds=kinds)


def _in_folders(names: Sequence[str]) -> list[str]:
    """The files at the depth of the class folders. Those beside the folders describe the data."""
    depths = Counter(name.count("/") for name in names)
    folders = Counter(folder.count("/") for folder in {name.rpartition("/")[0] + "/" for name in names} - {"/"})
    usual = max(depths, key=lambda depth: (folders[depth] > 1, depths[depth], depth), default=0)
    return sorted(name for name in names if name.count("/") == usual)


def _shared_folders(paths: Sequence[list[str]]) -> int:
    levels = zip(*(path[:-1] for path in paths), strict=False)
    return len(list(takewhile(lambda folders: len(set(folders)) == 1, levels)))
