"""Two processes behind deploy/nginx.conf, under a sub-path. tests/hosting has the checks that need no browser."""

import asyncio
import random
import re
import string

import psutil
import pytest
from playwright.sync_api import expect

import bayesviz as bv
from bayesviz.learn.data_limits import MOST_BYTES
from bayesviz.scenario.link import Link
from bayesviz.scenario.scenario import Scenario
from benchmarks.proxy import find_nginx, nginx
from benchmarks.serving import Server, ask
from benchmarks.student import Typist, run_aside
from tests.browser.driving import answer, click, stage, type_in
from tests.browser.polling import ask_the_room, guessing, picture

MAC = "Prior of Mac"


@pytest.fixture(scope="module")
def processes(browser, require):
    require(find_nginx(), "nginx")
    with Server(base="maths/bayes") as one, Server(base="maths/bayes") as other:
        yield one, other


@pytest.fixture(scope="module")
def proxy(processes):
    with nginx(*processes) as running:
        yield running


@pytest.fixture(autouse=True)
def restart_what_was_killed(processes):
    for server in processes:
        if server.process.poll() is not None:
            server.start()


def sockets_held(server):
    held = psutil.Process(server.process.pid).net_connections()
    return sum(each.status == psutil.CONN_ESTABLISHED for each in held)


def test_a_lesson_and_the_light_page_that_it_shares_work_under_a_sub_path(visit, proxy):
    page = visit(proxy.url)
    stage(page).get_by_role("link", name=re.compile("The broken computer")).click()
    expect(answer(page)).to_contain_text("41.2%")
    type_in(page, MAC, "100%")
    expect(page).to_have_url(re.compile(f"^{proxy.url}/computers\\?u=1&prior=1,"))
    page.reload()
    expect(answer(page)).to_contain_text("100%")
    stage(page).get_by_role("button", name="Share").click()
    expect(stage(page)).to_contain_text("Only this computer")
    light = page.url.replace("/computers", "/go/computers")
    expect(stage(page).locator(".shared")).to_have_value(light)
    resources = page.evaluate("performance.getEntriesByType('resource').map(entry => new URL(entry.name).pathname)")
    plotly, _ = ask(proxy.port, next(path for path in resources if "/plotly-" in path), Accept_Encoding="gzip")
    assert (plotly.headers["X-Cache"], plotly.headers["Set-Cookie"]) == ("HIT", None)
    assert "immutable" in plotly.headers["Cache-Control"]

    phone = visit(light, phone=True)
    expect(answer(phone)).to_contain_text("100%")
    type_in(phone, MAC, "0")
    expect(answer(phone)).to_contain_text(re.compile(r"\b0%"))


def test_files_up_to_the_limit_reach_the_visitors_process_and_not_the_disk(visit, proxy, tmp_path):
    page, untouched = visit(f"{proxy.url}/classify"), (proxy.folder / "temp").stat().st_mtime_ns
    stage(page)
    for size in (0, 2**10, 2**21, MOST_BYTES):  # several, since one could reach the right process by luck
        (file := tmp_path / f"animals {size}.csv").write_bytes(b"label,message\nwalrus,tusk\npenguin,wing".ljust(size))
        with page.expect_response(re.compile("upload_file"), timeout=90_000) as upload:
            page.locator("input[type=file]").set_input_files(file)
        assert upload.value.ok
    assert (proxy.folder / "temp").stat().st_mtime_ns == untouched


def test_a_file_is_still_there_after_reloads_and_a_polls_page(visit, proxy):
    page = visit(f"{proxy.url}/classify")
    stage(page)
    rows = b"label,message\n" + b"walrus,long white tusk\npenguin,short black wing\n" * 5
    page.locator("input[type=file]").set_input_files({"name": "animals.csv", "mimeType": "text/csv", "buffer": rows})
    for poll in ("AAAA", "BBBB", "CCCC", "DDDD"):  # several, since one could reach the right process by luck
        expect(page.get_by_text("10 rows, 2 classes")).to_be_visible()
        page.goto(f"{proxy.url}/go/vote?poll={poll}")
        page.goto(f"{proxy.url}/classify")
    expect(page.get_by_text("10 rows, 2 classes")).to_be_visible()


@pytest.mark.parametrize("path", ["build/", "go/build"])
def test_a_link_of_60_kb_opens_on_its_own_problem(visit, proxy, path):
    letters = random.Random(1).choices(string.ascii_letters, k=200 * 190)
    names = ["".join(letters[start : start + 190]) for start in range(0, len(letters), 190)]
    query = Link.carrying(Scenario(bv.Model({"Needle": 801, **dict.fromkeys(names[1:], 1)}))).query
    query = f"padding={'x' * (59_900 - len(query))}&{query}"
    expect(answer(visit(f"{proxy.url}/{path}?{query}"))).to_contain_text(re.compile(r"Needle.* 80\.1%"))


def test_visitors_from_one_ip_spread_over_both_processes(proxy, processes):
    async def all_join(students):
        await asyncio.gather(*(student.join() for student in students))
        assert all(map(sockets_held, processes))
        await asyncio.gather(*(student.leave() for student in students))

    run_aside(all_join([Typist(proxy.port, processes[0].base) for _ in range(24)]))


def test_two_polls_at_once_each_reach_one_process(visit, proxy, processes):
    def vote(port, link, body):
        return ask(port, f"{processes[0].base}/go/poll/vote?poll={link.rpartition('/')[2]}", body.encode())[1]

    teachers = [visit(f"{proxy.url}/go/{path}step=1") for path in ("disease?", "build?from=cookies&")]
    links = [ask_the_room(teacher) for teacher in teachers]
    phones = [guessing(visit, link, text) for link, text in zip(links, ("99%", "60%"), strict=True)]
    expect(stage(phones[1])).to_contain_text("cookie")
    for phone in range(20):  # these come with no cookie, which would otherwise send each to either process
        assert b"counted" in vote(proxy.port, links[0], f'{{"phone": "{phone}", "guess": "99%"}}')
    for teacher, link, count in zip(teachers, links, ("21", "1"), strict=True):
        expect(teacher.get_by_test_id("poll-count")).to_have_text(count)
        assert sum(b"unknown" in vote(server.port, link, '{"phone": "x"}') for server in processes) == 1

    click(teachers[0], "Next")
    expect(picture(teachers[0])).to_contain_text("21 guesses")
    expect(stage(phones[0])).to_contain_text("The poll is closed")
    expect(stage(phones[1])).to_contain_text("You may still change it")
    click(teachers[0], "Vote again")
    click(teachers[1], "End the poll")
    expect(stage(phones[0])).to_contain_text("You may still change it")
    expect(stage(phones[1])).to_contain_text("The poll has ended")


def test_a_visitor_outlives_their_process(visit, proxy, processes):
    page = visit(f"{proxy.url}/computers")
    stage(page)
    page.wait_for_load_state("networkidle")
    [theirs] = filter(sockets_held, processes)
    theirs.kill()
    type_in(page, MAC, "100%")
    expect(answer(page)).to_contain_text("100%")
