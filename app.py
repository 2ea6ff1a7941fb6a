"""Start with `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from bayesviz.server.host import sub_path
from bayesviz.server.old_browser import OldBrowserCheck
from bayesviz.server.poll_routes import poll_routes
from bayesviz.server.routes import routes, warm_start
from bayesviz.server.shell import navigate


def main() -> None:
    navigate()


if __name__ == "__main__":  # a host that runs this file as a script gets the pages, without the routes
    main()
else:
    app = st.App(
        main,
        routes=[*routes(), *poll_routes(sub_path())],
        middleware=[Middleware(OldBrowserCheck, sub_path())],
        lifespan=warm_start,
    )
