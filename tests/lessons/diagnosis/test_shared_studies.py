"""Studies share a recorded page, which shows each of them just as a recording of its own would."""

from random import Random

import pytest

from bayesviz.lessons.diagnosis.diagnosis_page import DiagnosisPage
from bayesviz.lessons.diagnosis.study import Row, Study
from bayesviz.lessons.diagnosis.study_in_links import written_bands, written_counts
from bayesviz.scenario.query import write_query
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from bayesviz.theorem.two_by_two import CELLS
from tests.replay import assert_same_page

NAMES = ['<b>"a"</b>', "0.5–1.5", "a:b, c\\d", "高い", "yes", "that is twenty wide"]


def ask(params, **request):
    return reply_to({"query": write_query({**params, "v": "1"}), **request}, PAGES["diagnosis"])


def any_study(seed, results):
    random = Random(seed)
    return Study(
        {result: Row(*(random.randint(1, 10 ** random.choice((1, 3, 9))) for _ in "sh")) for result in results}
    )


def counts(*cells):
    return dict(zip(CELLS, map(str, cells), strict=True))


STUDIES = [
    {},
    *(written_counts(any_study(seed, ("positive", "negative"))) for seed in range(2)),
    {**counts(5, 900, 10**9, 1), "result": "negative"},  # it points the wrong way
    counts(12, 0, 0, 7),
    counts(0, 0, 3, 4),
    {**counts(9, 4, 1, 80), "then": "again-negative", "prior": "0.3,0.7"},
    {**counts(9, 4, 2, 70), "start": "rates", "specificity": "0.5", "then": "another"},
    {**counts(9, 4, 3, 60), "start": "ratio"},
    {"bands": written_bands(any_study(2, NAMES[:5])), "result": NAMES[2], **counts(1, 2, 3, 4)},
    {"bands": f"{NAMES[5]}:1:50,none:0:0,high:30:0", "then": "again-high"},
]


@pytest.mark.parametrize("params", STUDIES)
def test_a_shared_page_is_the_studys_own(replay, monkeypatch, params):
    shared = ask(params)
    monkeypatch.setattr(DiagnosisPage, "pattern", lambda *_: None)
    own = ask(params)
    assert shared["words"] and not own["words"] and not shared["then"]
    one, other = replay(shared), replay(own)
    assert one.query == other.query
    assert_same_page(one, other)


def test_counts_that_are_typed_box_by_box_need_one_recording_for_each_way_that_a_test_points():
    random, digests = Random(0), set()
    for _ in range(25):
        params = {}
        for cell in CELLS:
            reply = ask(params, want="revise", field=cell, text=str(random.randint(1, 2000)))
            params = reply["params"]
            digests.add(reply["digest"])
        assert params.keys() >= CELLS.keys()
    assert len(digests) == 2


def test_bands_share_a_recording_whatever_their_names():
    replies = [ask({"bands": f"under {n}:{70 + n}:{n},about {n}:7:27,over {n}:8:108"}) for n in range(1, 20)]
    assert len({reply["digest"] for reply in replies}) == 1
