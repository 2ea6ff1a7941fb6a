"""Lessons that open on one view, while a link that names none means another."""

import pytest

from tests.exported import ask


@pytest.mark.parametrize(
    ("page", "numbers", "opening", "linked"),
    [("cutoff", "cutoff=45", "curves", "cutoff"), ("independence", "echo=0.25", "twice", "regions")],
)
def test_every_link_keeps_its_view(replay, page, numbers, opening, linked):
    views = [ask(page, query)["values"]["view"] for query in ("", "u=1&step=1&v=1", f"{numbers}&v=1")]
    assert views == [opening, opening, linked]
    stage = replay(ask(page, f"{numbers}&v=1"))
    for view in (opening, linked):
        assert ask(page, stage.set(view=view).query)["values"]["view"] == view
