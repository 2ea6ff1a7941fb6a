"""The `bayesviz` command: it starts the installed app from any folder, or with `site` writes a static site."""

import sys


def main() -> None:
    if sys.argv[1:2] == ["site"]:
        from bayesviz.server.static.__main__ import main as write_site

        return write_site(sys.argv[2:])
    from streamlit.web import cli

    from bayesviz.server.shell import SITE

    cli.main(["run", str(SITE / "app.py"), *sys.argv[1:]], prog_name="bayesviz")
    return None
