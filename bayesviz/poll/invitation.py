"""What a teacher's page needs to begin a poll. Any process can make it, since it stores nothing."""

from urllib.parse import urlsplit

from bayesviz.draw.elements import Action
from bayesviz.poll.polls import name_of, new_key
from bayesviz.stage.common_requests import OpenPage
from bayesviz.stage.replies import notice
from bayesviz.stage.sharing import CLOUD_FRAME, IN_CONTAINER, ONLY_HERE, qr_code, reachable

PHONE_PATH = "vote"
NOT_SERVED = (
    "Ask the room is not available here: this host shows the pages, but does not serve the addresses that phones send "
    "their guesses to. It works where the app is started with the bayesviz command, or with streamlit run."
)
ONLY_THIS_COMPUTER = "Only this computer can open this link. For phones, end the poll and give an address under Share."


def invitation(opened: OpenPage, page: str, address: str) -> list[Action]:
    """`page` is the teacher's own address, and `address` any that they gave for phones."""
    if PHONE_PATH not in opened.host.light or CLOUD_FRAME in page:
        return [notice(NOT_SERVED)]
    there, advice = reachable(page, address, opened.host)
    advice = ONLY_THIS_COMPUTER if advice in (ONLY_HERE, IN_CONTAINER) else advice
    name = name_of(key := new_key())
    link = f"{_root(there)}/p/{name}"
    route = f"{_root(urlsplit(page).path)}/go/poll/run?poll={name}"
    return [
        ["tell", "poll", "begin", {"key": key, "route": route, "link": link, "code": qr_code(link), "advice": advice}]
    ]


def _root(page: str) -> str:
    return page.rpartition("/")[0].removesuffix("/go")
