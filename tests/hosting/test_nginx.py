"""deploy/nginx.conf in front of one process under a sub-path. The file's second process is not running."""

import asyncio
import gzip
import json
import re
import resource
from fractions import Fraction

import pytest

from benchmarks.proxy import find_nginx, nginx
from benchmarks.serving import Server, ask
from benchmarks.student import Typist, run_aside

BASE = "/maths/bayes"


@pytest.fixture(scope="module")
def laptop():
    """A server that starts with macOS's limit on open files."""
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, usual[1]))
    with Server(base=BASE.strip("/")) as running:
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)
        yield running


@pytest.fixture(scope="module")
def proxy(require, laptop):
    require(find_nginx(), "nginx")
    with nginx(laptop) as running:
        yield running


def first_reply(page):
    return json.loads(re.search(rb'id="first-reply">(.*?)</script>', page)[1])


def test_a_class_joins_a_laptop_that_has_just_started(laptop):
    async def all_join(students):
        async with asyncio.timeout(120):
            for first in range(0, len(students), 20):
                await asyncio.gather(*(student.join() for student in students[first : first + 20]))
            await asyncio.gather(*(student.change(Fraction(1, 2)) for student in students))
            await asyncio.gather(*(student.leave() for student in students))

    run_aside(all_join([Typist(laptop.port, BASE) for _ in range(120)]))
    assert not re.search("Too many open files|Traceback", laptop.log)


def test_each_visitor_gets_the_light_page_of_their_own_link(proxy):
    for query in ("prior=0.5,0.5&v=1", "step=2", ""):
        assert first_reply(ask(proxy.port, f"{BASE}/go/covid?{query}")[1])["query"] == query


def test_a_large_request_of_a_light_page_is_answered_and_never_on_the_disk(proxy):
    untouched = (proxy.folder / "temp").stat().st_mtime_ns
    request = {"query": "", "want": "typed", "dial": "n0", "scale": "chance", "text": "5%"}
    _, reply = ask(proxy.port, f"{BASE}/go/covid", json.dumps(request).encode().ljust(900_000))
    assert json.loads(reply)["then"][0][:2] == ["turn", "n0"]
    assert (proxy.folder / "temp").stat().st_mtime_ns == untouched


@pytest.mark.parametrize(("page", "folder"), [("covid", ""), ("go/covid", "go/")])
def test_scripts_are_compressed_once_and_kept(proxy, page, folder):
    name = re.search(rb'<script [^>]*src="(?:\./)?([^"]+)"', ask(proxy.port, f"{BASE}/{page}")[1])[1].decode()
    (_, first), (again, body) = (ask(proxy.port, f"{BASE}/{folder}{name}", Accept_Encoding="gzip") for _ in range(2))
    assert gzip.decompress(first) == gzip.decompress(body) == ask(proxy.port, f"{BASE}/{folder}{name}")[1]
    assert (again.headers["X-Cache"], again.headers["Set-Cookie"]) == ("HIT", None)
    assert "immutable" in again.headers["Cache-Control"]


def test_the_page_that_comes_in_place_of_a_missing_script_is_not_kept(proxy):
    for _ in range(2):
        response, _ = ask(proxy.port, f"{BASE}/static/js/of-another-version.js")
        assert response.headers.get_content_type() == "text/html"
        assert (response.headers["Cache-Control"], response.headers["X-Cache"]) == ("no-store", "MISS")


@pytest.mark.parametrize(("path", "target"), [("build/", f"{BASE}/build"), ("go/build/", "../build")])
def test_a_long_link_with_a_trailing_slash_is_sent_on_whole(proxy, path, target):
    query = f"s={'x' * 60_000}&v=1"
    assert ask(proxy.port, f"{BASE}/{path}?{query}")[0].headers["Location"] == f"{target}?{query}"


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_redirect_keeps_the_scheme_of_an_outer_proxy(laptop, scheme):
    with nginx(laptop) as proxy:
        response, _ = ask(proxy.port, BASE, Host="school.example", X_Forwarded_Proto=scheme)
    assert response.headers["Location"] == f"{scheme}://school.example{BASE}/"


def test_no_two_visitors_are_given_the_same_cookie(proxy):
    one, other = (ask(proxy.port, f"{BASE}/_stcore/health")[0].headers.get_all("Set-Cookie") for _ in range(2))
    assert len(one) == len(other) == 2
    assert not set(one) & set(other)


def test_no_file_of_nginx_holds_a_visitors_address_or_problem(proxy):
    """About half of these are first sent to the process that is not running, which is an error to nginx."""
    for page in ("go/build", "build") * 15:
        assert (
            ask(proxy.port, f"{BASE}/{page}?s=my-problem", Referer="http://school.example/my-problem")[0].status == 200
        )
    files = [file for file in proxy.folder.rglob("*") if file.is_file()]
    assert proxy.folder / "error.log" in files
    assert [file.name for file in files if re.search(rb"my-problem|client: ", file.read_bytes())] == []
