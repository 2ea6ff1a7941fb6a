import os
import time
from fractions import Fraction
from functools import partial

import psutil
import pytest

from bayesviz.learn.evaluation import Evaluation, Plan
from bayesviz.learn.examples import EXAMPLES
from bayesviz.learn.files.table_file import TableFile
from bayesviz.learn.page.jobs import LARGEST_SMALL, MOST_AT_ONCE, job_for
from bayesviz.learn.roles import Roles
from bayesviz.stage import worker

SMALL, LARGE = 5_000, 2 * LARGEST_SMALL


@pytest.fixture
def occupy():
    """Fills a queue's places with jobs that do not end by themselves."""
    sleepers = []

    def fill(size):
        sleepers.extend(job_for(partial(time.sleep, 50), size) for _ in range(MOST_AT_ONCE))
        while any(job.waiting for job in sleepers):
            time.sleep(0.01)
        return sleepers

    yield fill
    for job in sleepers:
        job.cancel()


def test_small_jobs_share_a_process_and_large_ones_have_a_low_priority():
    assert (
        job_for(os.getpid).result()
        == os.getpid()
        != job_for(os.getpid, SMALL).result()
        == job_for(os.getpid, SMALL).result()
    )
    if psutil.POSIX:
        assert job_for(partial(os.nice, 0), LARGE).result() >= worker.LOW_PRIORITY


def test_a_study_comes_back_whole():
    table = TableFile.read(EXAMPLES["Weather"].data).table
    evaluation = job_for(partial(Evaluation.of, table, Roles.guess(table), Plan()), SMALL).result()
    assert evaluation.classifier.given(EXAMPLES["Weather"].case).posterior["No"] == Fraction(3025, 4201)
    assert evaluation.classifier_for(int(evaluation.trials[0].rows[0])) is evaluation.trials[0].classifier


@pytest.mark.parametrize("size", [0, SMALL])
def test_a_complaint_comes_back_in_its_own_words(size):
    with pytest.raises(ValueError, match="The file is empty"):
        job_for(partial(TableFile.read, b""), size).result()


def test_a_small_job_does_not_wait_for_large_ones(occupy):
    occupy(LARGE)
    large = job_for(partial(abs, -4), LARGE)
    assert job_for(partial(abs, -3), SMALL).result() == 3
    assert large.waiting
    large.cancel()


def test_the_smallest_goes_first_and_cancelling_makes_room(occupy):
    first, *_ = occupy(SMALL)
    larger, smaller = job_for(time.monotonic, 3 * SMALL), job_for(time.monotonic, 2 * SMALL)
    assert not larger.wait(0.2)
    first.cancel()
    assert smaller.result() < larger.result()


def test_a_job_that_nobody_asks_after_is_stopped(monkeypatch):
    monkeypatch.setattr(worker, "ABANDONED_SECONDS", 0.3)
    process = psutil.Process(job_for(os.getpid, SMALL).result())
    job = job_for(partial(time.sleep, 50), SMALL)
    assert not job.wait(0.8) and process.is_running()
    deadline = time.monotonic() + 20
    while process.is_running() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert job.was_abandoned and not process.is_running()


def test_a_process_that_dies_is_reported():
    with pytest.raises(ValueError, match="ran out"):
        job_for(partial(os._exit, 1), SMALL).result()


def test_a_job_past_its_time_is_stopped_and_the_next_is_done():
    lane = worker.Lane(1, 0.3, "Too slow.", niceness=0, idle_seconds=1)
    endless = worker.Job(partial(time.sleep, 50), lane)
    with pytest.raises(ValueError, match="Too slow"):
        endless.result()
    lane.most_seconds = 60
    assert worker.Job(partial(abs, -3), lane).result() == 3


def test_jobs_do_not_wait_for_a_process_that_cannot_start():
    with pytest.raises(ValueError, match="No process"):
        worker.Job(os.getpid, worker.Lane(1, 60, "No process.", prepare=partial(os._exit, 1))).result()
