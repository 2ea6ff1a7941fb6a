"""The app behind deploy/nginx.conf, and what a browser really sends to it."""

import asyncio
import gzip
import json
import os
import re
import resource
from fractions import Fraction
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg

from benchmarks.proxy import find_nginx, nginx
from benchmarks.serving import HOST, PLAIN, Server
from benchmarks.student import UNCACHED, PlainStudent, Typist, run_aside
from tests.browser.driving import answer, drag, stage, type_in

MAC = "Prior of Mac"


@pytest.fixture(scope="module")
def processes(browser):
    if not find_nginx():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed")
    with Server(base="maths/bayes") as one, Server(base="maths/bayes") as other:
        yield one, other


@pytest.fixture(scope="module")
def proxy(processes):
    with nginx(*processes) as running:
        yield running


def get(proxy, path, **headers):
    connection = HTTPConnection(HOST, proxy.port, timeout=30)
    connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    return response, response.read()


def sockets_held(server):
    held = psutil.Process(server.process.pid).net_connections()
    return {each.raddr.port for each in held if each.status == psutil.CONN_ESTABLISHED}


def seated(visit, proxy, processes, path):
    """A new visitor, and the process that holds their websocket."""
    before = [sockets_held(server) for server in processes]
    page = visit(f"{proxy.url}/{path}")
    stage(page)
    page.wait_for_load_state("networkidle")
    [server] = [server for server, old in zip(processes, before, strict=True) if sockets_held(server) - old]
    return page, server


def test_a_lesson_works_under_a_sub_path(visit, proxy):
    page = visit(proxy.url)
    stage(page).get_by_role("link", name=re.compile("The broken computer")).click()
    expect(answer(page)).to_contain_text("41.2%")
    type_in(page, MAC, "100%")
    expect(page).to_have_url(re.compile(f"^{proxy.url}/computers\\?prior=1,"))
    page.reload()
    expect(answer(page)).to_contain_text("100%")
    stage(page).get_by_role("button", name="Share").click()
    expect(stage(page)).to_contain_text("Only this computer")
    expect(stage(page).locator(".shared")).to_have_value(page.url)


def test_visitors_from_one_ip_spread_over_both_processes_and_outlive_either(visit, proxy, processes):
    pages = {}
    for _ in range(20):
        page, server = seated(visit, proxy, processes, "computers")
        pages[server] = page
        if len(pages) == 2:
            break
    assert len(pages) == 2
    processes[0].kill()
    try:
        for page in pages.values():
            type_in(page, MAC, "100%")
            expect(answer(page)).to_contain_text("100%")
    finally:
        processes[0].start()


def test_files_up_to_the_limit_reach_the_visitors_process_and_not_the_disk(visit, proxy, tmp_path):
    page, file = visit(f"{proxy.url}/classify"), tmp_path / "animals.csv"
    for size in (0, 2**10, 2**21, 25 * 10**6):  # several, since one could reach the right process by luck
        file.write_bytes(b"label,message\nwalrus,tusk\npenguin,wing".ljust(size))
        page.reload()
        stage(page)
        with page.expect_response(re.compile("upload_file"), timeout=90_000) as upload:
            page.locator("input[type=file]").set_input_files(file)
        assert upload.value.ok
    assert "buffered to a temporary file" not in (proxy.folder / "error.log").read_text()


def test_a_link_of_60_kb_opens(visit, proxy):
    page = visit(f"{proxy.url}/computers?prior=1,0,0&padding={'x' * 59_900}&v=1")
    expect(answer(page)).to_contain_text("%")
    assert get(proxy, f"/maths/bayes/Uncached?{'x' * 60_000}")[0].status == 200


def test_assets_are_compressed_once_and_kept(visit, proxy):
    page = visit(f"{proxy.url}/computers")
    stage(page)
    paths = [urlsplit(url).path for url in page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")]
    script, plotly = (next(path for path in paths if part in path) for part in ("/static/js/index", "/plotly-"))
    packed, body = get(proxy, script, Accept_Encoding="gzip")
    assert gzip.decompress(body) == get(proxy, script)[1]
    for response in (packed, get(proxy, plotly, Accept_Encoding="gzip")[0]):
        assert (response.headers["X-Cache"], response.headers["Set-Cookie"]) == ("HIT", None)
        assert "immutable" in response.headers["Cache-Control"]


def test_no_two_visitors_are_given_the_same_cookie(proxy):
    one, other = (get(proxy, "/maths/bayes/_stcore/health")[0].headers.get_all("Set-Cookie") for _ in range(2))
    assert len(one) == len(other) == 2
    assert not set(one) & set(other)


def test_without_nginx_a_browser_still_fetches_plotly_only_once(visit, server):
    page = visit("computers")
    stage(page)
    page.goto(f"{server.url}/covid")
    stage(page)
    fetched = page.evaluate("performance.getEntriesByType('resource').map(e => [e.name, e.transferSize])")
    assert [size for name, size in fetched if "/plotly-" in name] == [0]


def test_a_class_joins_a_laptop_that_has_just_started():
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, usual[1]))  # as on macOS; the server inherits it

    async def all_join(students):
        async with asyncio.timeout(120):
            for first in range(0, len(students), 20):
                await asyncio.gather(*(student.join() for student in students[first : first + 20]))
            await asyncio.gather(*(student.change(Fraction(1, 2)) for student in students))
            await asyncio.gather(*(student.leave() for student in students))

    with Server() as laptop:
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)
        run_aside(all_join([Typist(laptop.port) for _ in range(120)]))
        assert not re.search("Too many open files|Traceback", laptop.log)


def watched(visit, url):
    """The lesson, with the frames and the requests that it sends."""
    page, frames, paths = visit("data:,"), [], []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame)))
    page.on("request", lambda request: paths.append(urlsplit(request.url).path))
    page.goto(f"{url}/computers")
    page.locator(".js-plotly-plot svg").first.wait_for()
    page.wait_for_load_state("networkidle")
    return page, frames, paths


def replayed(kind, server, priors):
    frames = []

    class Watched(kind):
        def frame(self, widgets):
            frames.append(super().frame(widgets))
            return frames[-1]

    async def attend(student):
        await student.join()
        for prior in priors:
            await student.change(Fraction(prior))
        await student.leave()

    run_aside(attend(Watched(server.port)))
    return [frame.SerializeToString() for frame in frames]


def readable(frames):
    """Without the random id of each request."""
    states = [BackMsg.FromString(frame).rerun_script for frame in frames]
    for widget in (widget for state in states for widget in state.widget_states.widgets if widget.json_value):
        widget.json_value = json.dumps({**json.loads(widget.json_value)["request"], "id": ""}, sort_keys=True)
    return [str(state) for state in states]


def test_a_drag_sends_nothing(visit, server):
    page, frames, paths = watched(visit, server.url)
    before = len(frames), len(paths)
    for tenth in range(10):
        said = answer(page).text_content()
        drag(page, MAC, 0.05 + tenth / 10)
        expect(answer(page)).not_to_have_text(said)
    expect(page).to_have_url(re.compile(r"prior=0\.9"))
    type_in(page, MAC, "100%")  # whatever the drags had sent would come before this
    expect(answer(page)).to_contain_text("100%")
    assert len(paths) == before[1]
    assert all(b"typed" in frame for frame in frames[before[0] :])
    assert before[0] == 1 < len(frames)


def test_the_benchmarks_typist_sends_what_chromium_does(visit, server):
    page, frames, paths = watched(visit, server.url)
    priors = ["0.3", "0.123457", "0.4", "0.555555", "0.25"]
    for prior in priors:
        type_in(page, MAC, f"{100 * float(prior):g}%")
        expect(page).to_have_url(re.compile(f"prior={prior},"))
    first_tries = [frame for frame in frames if not re.search(rb'"attempt":[1-9]', frame)]
    assert readable(first_tries) == readable(replayed(Typist, server, priors))
    assert {path for path in paths if "." not in path and path.startswith("/")} == set(UNCACHED)


def test_the_benchmarks_plain_student_sends_what_chromium_does(visit):
    with Server(app=PLAIN) as plain:
        page, frames, _ = watched(visit, plain.url)
        bar = page.locator(".js-plotly-plot .bars path").first
        outline = bar.get_attribute("d")
        page.get_by_role("slider").press("End")
        expect(bar).not_to_have_attribute("d", outline)
        assert readable(frames) == readable(replayed(PlainStudent, plain, ["1"]))
