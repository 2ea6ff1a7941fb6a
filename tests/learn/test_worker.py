import os
import time
from fractions import Fraction

import psutil
import pytest

from bayesviz.learn import worker
from bayesviz.learn.examples import EXAMPLES
from bayesviz.learn.files.table_file import TableFile
from bayesviz.learn.roles import Roles
from bayesviz.learn.study import Plan, Study
from bayesviz.learn.worker import Job


def test_long_work_is_done_in_another_process_at_low_priority():
    assert Job(os.getpid).result() == os.getpid() != Job(os.getpid, long=True).result()
    if psutil.POSIX:
        assert Job(os.nice, 0, long=True).result() >= worker.LOW_PRIORITY


def test_a_study_comes_back_whole():
    table = TableFile.read(EXAMPLES["Weather"].data).table
    study = Job(Study.of, table, Roles.guess(table), Plan(), long=True).result()
    assert study.classifier.given(EXAMPLES["Weather"].case).posterior["No"] == Fraction(3025, 4201)
    assert study.classifier_for(int(study.trial.rows[0])) is study.trial.classifier
    assert study.predictions(1).count(b'"yes"') == len(study.trial.rows)


@pytest.mark.parametrize("long", [False, True])
def test_a_complaint_comes_back_in_its_own_words(long):
    with pytest.raises(ValueError, match="The file is empty"):
        Job(TableFile.read, b"", long=long).result()


def test_a_process_that_dies_is_reported():
    with pytest.raises(ValueError, match="ran out"):
        Job(os._exit, 1, long=True).result()


def test_only_so_many_run_at_once_and_cancelling_makes_room():
    sleepers = [Job(time.sleep, 500, long=True) for _ in range(worker.MOST_AT_ONCE)]
    while any(job.waiting for job in sleepers):
        time.sleep(0.01)
    last = Job(abs, -3, long=True)
    was_waiting = not last.done.wait(0.5) and last.waiting
    for job in sleepers:
        job.cancel()
    assert was_waiting
    assert last.result() == 3
