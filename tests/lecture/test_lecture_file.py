from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesviz.lecture.edits import read_lecture
from bayesviz.lecture.lecture_file import LinkSlide, QuestionSlide, TextSlide, slide_of, sources_in, written

SAMPLE = Path(__file__).parents[1] / "formats/lecture-1.md"
PAGES = "covid", "computers", "practice", "dice", "home"


def test_the_sample_of_version_1_is_read_whole_and_written_as_it_was():
    text, covid, question, computers, code, practice = (
        slide_of(one, PAGES) for one in read_lecture(SAMPLE.read_bytes())
    )
    assert text == TextSlide("# Base rates\n\nThe posterior is $P(H \\mid E)$.")
    assert (covid.page, covid.query) == ("covid", "prior=0.02,0.98&step=1&v=1")
    assert (question.text, len(question.options), question.right) == ("Which is larger?", 2, (1,))
    assert (computers.page, computers.query) == ("computers", "u=1&prior=0.5,0.25,0.25&v=1")
    assert code == TextSlide("```\n---\n```")
    assert practice.page == "practice"
    assert written(sources_in(SAMPLE.read_text("utf-8"))) == SAMPLE.read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    saved = SAMPLE.read_text("utf-8").replace("\n---\n\nWhich", "\n-----  \n\nWhich").replace("\n", ending)
    assert read_lecture(saved.encode(encoding)) == read_lecture(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ("dice", LinkSlide),
        ("<http://localhost:8501/go/covid>", LinkSlide),
        ("https://school.example/bayes/covid.html?step=1", LinkSlide),
        ("cvoid?step=1", LinkSlide),
        ("Practice", TextSlide),
        ("Questions?", TextSlide),
        ("https://en.wikipedia.org/wiki/Base_rate", TextSlide),
        ("See covid?step=1", TextSlide),
        ("- [x] done\n\nand more", TextSlide),
        ("Which?\n* [X] this\n  and this\n* [] that", QuestionSlide),
    ],
)
def test_each_kind_of_slide_is_told_apart(source, kind):
    assert type(slide_of(source, PAGES)) is kind


def test_an_option_with_odd_spaces_keeps_its_place():
    assert slide_of("Which?\n-\u00a0[\u00a0]\u00a0this\n-[ x ] that", PAGES).right == (1,)


@given(st.lists(st.text("ab #-\n", max_size=20), max_size=6))
def test_slides_come_back_as_they_were_written(texts):
    sources = sources_in("\n---\n".join(texts))
    assert sources_in(written(sources)) == sources


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"x" * 100_001, "100,000"),
        (b"x\n---\n" * 201, "200"),
        (b"<!-- bayesviz lecture 2 -->\nx", "newer"),
        (b"", "no slides"),
    ],
    ids=["size", "slides", "version", "empty"],
)
def test_a_file_past_a_limit_is_refused(data, cause):
    with pytest.raises(ValueError, match=cause):
        read_lecture(data)
