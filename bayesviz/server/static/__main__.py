"""Writes the whole course as a folder of files, for any web server."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from bayesviz.server.static.folder import write_site
from bayesviz.server.static.own_files import own_pages
from bayesviz.server.static.runtime import runtime
from bayesviz.server.static.site_files import site_files

DONE = """Done: {megabytes:.0f} MB in {folder}. Put that folder on a web server. To try it here, run this in it:
    python -m http.server --bind 127.0.0.1"""


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser("bayesviz site", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("files", nargs="*", type=Path, help="lectures (.md) and scenarios (.toml), each for a page")
    options, report = parser.parse_args(arguments), partial(print, flush=True)
    try:
        if options.folder.is_file():
            raise ValueError(f"{options.folder} is a file. Name the folder first, and then your files.")
        own = own_pages(options.files)
        files = site_files(runtime(report), own, report)
        write_site(options.folder, files)
    except (ValueError, OSError) as error:
        sys.exit(str(error))
    report(DONE.format(megabytes=sum(map(len, files.values())) / 10**6, folder=options.folder))


if __name__ == "__main__":
    main(sys.argv[1:])
