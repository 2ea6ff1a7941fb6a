"""A link's query as text: splitting it, joining it, and noticing what is cut off or unknown."""

import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from bayesviz.exact import at_most, quoted
from bayesviz.scenario import limits
from bayesviz.scenario.file import VERSION, check_version
from bayesviz.scenario.parameter import Parameter, Params

CUT_OFF = "This link is cut off: its end, “&v=1”, is missing."
UNKNOWN = "This page does not know {names} in its link, and has opened without that."
# Sites that pass a link on add these, and so does a page that frames Streamlit.
_ADDED_ON_THE_WAY = re.compile(r"utm_.*|.*clid|mc_[ce]id|embed(_options)?")


def parse(query: str) -> dict[str, str]:
    """A query's parameters. One that starts as `write_query` starts it must end that way too."""
    # A packed scenario has a limit of its own, so that the editor can hold any file that it has opened.
    packed = re.search(r"(?:^|[?&])s=([\w-]*)", query[: 2 * limits.FILE_BYTES])
    at_most(limits.LINK_CHARACTERS, len(query) - len(packed[1] if packed else ""), "characters in a link")
    params = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
    if params.pop("u", None) is not None and not params.get("v"):
        raise ValueError(CUT_OFF)
    return params


def page_and_query(link: str) -> tuple[str, str]:
    """Of a link to the app, whole or not. Its host is ignored.

    >>> page_and_query("https://example.org/bayes/go/Covid?step=1"), page_and_query("./")
    (('covid', 'step=1'), ('home', ''))
    """
    parts = urlsplit(link)
    name = parts.path.rpartition("/")[2].lower().removesuffix(".html")
    return "home" if name in ("", "index") else name, parts.query


def write_query(params: Params) -> str:
    """With `u` first and `v` last, so that a cut anywhere is seen. `queryOf` in address.js does the same."""
    own = {name: text for name, text in params.items() if name not in ("u", "v")}
    return urlencode({"u": 1, **own, "v": VERSION}, safe=",/") if own else ""


def unknown_in(params: Params, known: Iterable[str]) -> str:
    """A sentence that names the parameters which are not `known`, if there are any."""
    unread = params.keys() - {*known, "v"}
    names = [quoted(name) for name in params if name in unread and not _ADDED_ON_THE_WAY.fullmatch(name)]
    return UNKNOWN.format(names=", ".join(names[:5])) if names else ""


def check_ending(params: Params, parameters: Iterable[Parameter[Any]]) -> None:
    """`v` comes last, so a link that lacks it may have lost the end of a value.

    It is needed by the parameters that say so, and by every name with a dot, such as `test.positive`.
    """
    if params.get("v"):
        check_version(params["v"], "link")
    elif any("." in name for name in params) or any(one.needs_version and one.name in params for one in parameters):
        raise ValueError(CUT_OFF)
