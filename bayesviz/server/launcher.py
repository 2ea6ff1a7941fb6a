"""The `bayesviz` command: `streamlit run` on the installed app, from any folder."""

import sys

from streamlit.web import cli

from bayesviz.server.shell import SITE


def main() -> None:
    cli.main(["run", str(SITE / "app.py"), *sys.argv[1:]], prog_name="bayesviz")
