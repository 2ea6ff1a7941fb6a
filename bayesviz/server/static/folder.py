"""Writes a site's files into a folder. It replaces and deletes only its own files, if they are unchanged."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

WRITTEN = ".bayesviz-site.json"  # the digests that each file has been written with
IN_THE_WAY = (
    "Nothing was written, since bayesviz did not write these files, or they have been changed: {names}. "
    "Move them, or choose another folder."
)


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _written_before(folder: Path) -> dict[str, list[str]]:
    try:
        return dict(json.loads((folder / WRITTEN).read_bytes()))
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError):
        raise ValueError(IN_THE_WAY.format(names=WRITTEN)) from None


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    earlier = _written_before(folder)

    def is_ours(name: str) -> bool:
        path = folder / name
        is_plain = path.is_file() and not path.is_symlink() and path.resolve().is_relative_to(folder.resolve())
        return is_plain and _digest(path.read_bytes()) in earlier.get(name, ())

    def is_there(name: str) -> bool:
        return (folder / name).exists() or (folder / name).is_symlink()

    if in_the_way := [name for name in files if is_there(name) and not is_ours(name)]:
        raise ValueError(IN_THE_WAY.format(names=", ".join(in_the_way[:8])))
    now = {name: [_digest(data)] for name, data in files.items()}
    folder.mkdir(parents=True, exist_ok=True)
    # The old and the new are both listed meanwhile, so that a build which is cut off can be run again.
    (folder / WRITTEN).write_text(
        json.dumps({name: earlier.get(name, []) + now.get(name, []) for name in earlier | now})
    )
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in filter(is_ours, earlier.keys() - files.keys()):
        (folder / name).unlink()
    (folder / WRITTEN).write_text(json.dumps(now, indent=0))
