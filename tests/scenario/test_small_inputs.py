"""A small file or link is refused before it can cost much, and the checks refuse nothing that the format allows."""

import base64
import tomllib
import zlib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

import bayesviz as bv
from bayesviz.scenario.file import read_scenario
from bayesviz.scenario.packing import unpack
from bayesviz.scenario.toml import as_sent, read_toml
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.prose import Prose
from bayesviz.theorem.wording import Wording

PARTS, NESTED = "parts in a dotted key: the limit is 8", "brackets nested in one another: the limit is 8"
TOO_DEEP = {
    "bare": ("a." * 40_000 + "a=1", PARTS),
    "quoted": ('"a".' * 40_000 + "a=1", PARTS),
    "literal and spaced": ("'#' .\t" * 40_000 + "a=1", PARTS),
    "empty parts": ('"".' * 40_000 + "a=1", PARTS),
    "escaped quotes": ('"\\"=".' * 40_000 + "a=1", PARTS),
    "heading": ("[" + "a." * 40_000 + "a]", PARTS),
    "list of tables": ("[[" + "a." * 40_000 + "a]]", PARTS),
    "inline": ("x = {" + "a." * 40_000 + "a=1}", PARTS),
    "after a long string": ('s = """\n"#\'""""\n' + "a." * 40_000 + "a=1", PARTS),
    "after a remark": ('# """\n' + "a." * 40_000 + "a=1", PARTS),
    "in a fence": ("```toml\n" + "a." * 40_000 + "a=1\n```", PARTS),
    "lists": ("a = " + "[" * 100_000, NESTED),
    "lists among strings": ("a = " + '["]",\n' * 30_000, NESTED),
    "tables": ("a = " + "{a=" * 50_000, NESTED),
    "a long number": ("version = 0x" + "f" * 100_000, "no quote marks: the limit is 1,000"),
}


@pytest.mark.parametrize("case", TOO_DEEP)
def test_what_is_too_deep_never_reaches_the_parser(monkeypatch, case):
    text, message = TOO_DEEP[case]
    monkeypatch.setattr(tomllib, "loads", lambda *_, **__: pytest.fail("It was parsed."))
    with pytest.raises(ValueError, match=message):
        read_scenario(text.encode())
    with pytest.raises(ValueError, match=message):
        unpack(base64.urlsafe_b64encode(zlib.compress(text.encode())).decode())


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*"\"'\\#\n =", '"""', "'''", "a." * 9, "[{" * 5]), max_size=9).map("".join))
def test_dots_and_brackets_count_only_outside_text(text):
    for multiline in (False, True):
        written = tomli_w.dumps({"story": text, "prior": {text: "1"}}, multiline_strings=multiline)
        assert read_toml(written) == tomllib.loads(written)
        with pytest.raises(ValueError, match=PARTS):
            read_toml(written + "a." * 8 + "a = 1")


def test_the_limits_themselves_are_allowed():
    assert read_toml("a." * 7 + "a = " + "[" * 8 + "0.1, " * 20 + "]" * 8 + " # " + "a.[" * 20)


def test_a_long_name_is_refused_before_the_faults_under_it_are_listed():
    text = f'[evidence."{"a " * 50_000}"]\n' + "".join(f"k{n} = 1\n" for n in range(100))
    with pytest.raises(ValueError, match=r"The name “a a .*…” is longer than 200 characters"):
        read_scenario(text.encode())


def test_too_many_observations_are_refused_before_any_is_looked_up():
    text = "prior = { a = 1 }\nobserved = { unknown = [" + "1," * 50_000 + "] }"
    with pytest.raises(ValueError, match="observations: the limit is 250"):
        read_scenario(text.encode())


@pytest.mark.parametrize("mark", ["`", "~", " ", '"', "'", '\\"', "\r"])
def test_a_long_run_of_one_mark_is_no_scenario(mark):
    with pytest.raises(ValueError, match=r"not a scenario file|no “prior”"):
        read_scenario((mark * 100_000).encode())


def test_a_fence_of_any_length_is_taken_off():
    assert as_sent(f"Here:\n{'`' * 50_000}toml\na = 1\n{'`' * 50_000}\n") == "\n\na = 1\n"


def test_prose_words_the_evidence_once_however_many_marks_it_has(monkeypatch):
    calls = []
    monkeypatch.setattr(Wording, "evidence", lambda *_: calls.append(1) or "it")
    Prose(Problem.of(bv.load("covid").update())).paragraphs("{evidence} {unknown} " * 200)
    assert len(calls) == 1
