"""What a browser sends to the server, and that the benchmarks' stand-ins for browsers send the same."""

import asyncio
import json
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from random import Random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg

from benchmarks import hall, lecture, many_problems, own_problems, student, teacher
from benchmarks.report import Delays
from benchmarks.serving import PLAIN, Server
from benchmarks.student import UNCACHED, PlainStudent, Typist, run_aside
from tests.browser.driving import answer, drag, retype, stage, type_in

MAC = "Prior of Mac"


def watched(visit, url):
    """The lesson, with the frames and the requests that it sends."""
    page, frames, paths = visit("data:,"), [], []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame)))
    page.on("request", lambda request: paths.append(urlsplit(request.url).path))
    page.goto(f"{url}/computers")
    page.locator(".js-plotly-plot svg").first.wait_for()
    page.wait_for_load_state("networkidle")
    return page, frames, paths


async def attend(visitor, priors):
    await visitor.join()
    for prior in priors:
        await visitor.change(Fraction(prior))
    await visitor.leave()


def replayed(kind, server, priors):
    frames = []

    class Watched(kind):
        def frame(self, widgets):
            frames.append(super().frame(widgets))
            return frames[-1]

    run_aside(attend(Watched(server.port), priors))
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


def test_without_nginx_a_browser_still_fetches_plotly_only_once(visit, server):
    page = visit("computers")
    stage(page)
    page.goto(f"{server.url}/covid")
    stage(page)
    fetched = page.evaluate("performance.getEntriesByType('resource').map(e => [e.name, e.transferSize])")
    assert [size for name, size in fetched if "/plotly-" in name] == [0]


def test_the_benchmarks_phone_asks_what_chromium_does(visit, server, monkeypatch):
    def plain(address, posted):
        return address.removeprefix(server.url), posted and {**json.loads(posted), "id": ""}

    def first_tries(requests):
        """Files come in any order, and a slow reply is asked for again."""
        posts = [(path, body) for path, body in requests if body and "fresh" not in body and not body["attempt"]]
        return {path for path, body in requests if not body}, posts

    page, asked, replayed, fetch = visit("data:,", cold=True), [], [], student.fetch
    page.on("request", lambda request: asked.append(plain(request.url, request.post_data or b"")))
    page.goto(visit.url("go/computers"))
    type_in(page, MAC, "30%")
    expect(page).to_have_url(re.compile("prior=0.3,"))
    page.goto(visit.url("go/spam"))
    retype(page.get_by_role("textbox", name="The new message"), "win lunch")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("message=win"))
    page.wait_for_load_state("networkidle")
    expect(stage(page)).not_to_have_attribute("data-asking-python", "")

    def watched_fetch(port, path, posted=b""):
        replayed.append(plain(path, posted))
        return fetch(port, path, posted)

    async def do_the_same(phone):
        await phone.open("/go/computers")
        await phone.type_number("n0", Fraction("0.3"))
        await phone.open("/go/spam")
        phone.show_in_address(message="win lunch")
        await phone.ask()

    monkeypatch.setattr(student, "fetch", watched_fetch)
    run_aside(do_the_same(student.Phone(server.port)))
    assert first_tries(asked) == first_tries(replayed)


def test_the_benchmarks_phone_fails_on_a_page_that_opened_with_other_numbers(server):
    with pytest.raises(ConnectionError, match="damaged"):
        run_aside(student.Phone(server.port).open("/go/build?s=AAAA&v=1"))


def test_a_small_lecture_has_every_phase_and_no_failure(server, monkeypatch):
    monkeypatch.setattr(hall, "PATIENCE_S", 120)  # speed is for the benchmark to judge
    monkeypatch.setattr(teacher, "VERSIONS", 2)
    with ThreadPoolExecutor() as aside:
        given, _, alone = aside.submit(asyncio.run, lecture.measure(server, 2, haste=50)).result()
    assert list(given.waits) == ["Arriving", "Voting", "The reveal", "Own problem", "Study or message", "Practice"]
    assert not Delays.of([*given.waits.values(), given.download]).causes
    assert given.counted == Counter(given.guesses)
    assert len(alone.waits) == len(Delays.of(given.typing.values()).waits) > 0


@pytest.mark.parametrize("page", own_problems.PAGES)
def test_each_of_a_students_own_pages_opens_as_the_benchmark_expects(server, page):
    run_aside(own_problems.PAGES[page](student.Phone(server.port), Random(0)))


def test_the_cost_and_memory_of_a_few_problems_are_measured(server):
    async def measure():
        assert len(await own_problems.costs("The reveal on /covid", [server, server], visits=1)) == 2
        costs = await many_problems.costs([many_problems.InUse(server, size) for size in (1, 2)], requests=1)
        assert [len(sides) for sides in costs.values()] == [2, 2]
        assert min(await many_problems.peaks(server, 1)) > 0

    run_aside(measure())
