import gzip
import re
from fractions import Fraction
from random import Random

import pyagrum
import pytest

import bayesviz as bv
from tests.lessons.network.test_network import random_network

LAWN = """network lawn { }
variable Rain { type discrete [ 2 ] { yes, no }; }
variable Grass { type discrete [ 3 ] { wet, damp, dry }; }
probability ( Rain ) { table 0.2, 0.8; }
probability ( Grass | Rain ) {
  (yes) 0.7, 0.2, 0.1;
  (no) 0.1, 0.3, 0.6;
}
"""
JAVABAYES = """// A lawn
network "lawn" { property "author http://example.org" ; }
variable "Rain" { //2 values
  type discrete[2] { "yes" "no" };
  property "position = (1, 2)" ;
}
variable "Grass" { type discrete[3] { "wet" "damp" "dry" }; }
probability ( "Rain" ) { table 0.2 0.8 ; }
probability ( "Grass" "Rain" ) { /* 6 values */ table 0.7 0.1 0.2 0.3 0.1 0.6 ; }
"""


def changed(old, new):
    assert old in LAWN
    return LAWN.replace(old, new).encode()


@pytest.mark.parametrize(
    "data",
    [
        JAVABAYES.encode(),
        gzip.compress(LAWN.encode()),
        LAWN.replace("\n", "\r\n").encode("utf-16"),
        re.sub("variable|probability|table", lambda word: word[0].upper(), LAWN).encode(),
        changed("(no) 0.1", "default 1e-1"),
    ],
    ids=["JavaBayes", "gzip", "Windows", "capitals", "default"],
)
def test_each_way_to_write_it_gives_the_same_network(data):
    assert bv.read_network(data).nodes == bv.read_network(LAWN.encode()).nodes


def test_bnlearns_survey_agrees_with_pyagrum(data):
    inference = pyagrum.LazyPropagation(pyagrum.loadBN(str(data / "survey.bif")))
    inference.setEvidence({"T": "train", "S": "F"})
    posterior = bv.read_network(data / "survey.bif").about("A").given(T="train", S="F").posterior
    assert [*map(float, posterior.values())] == pytest.approx(
        inference.posterior("A").tolist(), abs=1e-7
    )  # it reads floats


@pytest.mark.parametrize("seed", range(5))
def test_a_file_that_pyagrum_wrote_is_read(tmp_path, seed):
    ours, theirs = random_network(Random(seed))
    pyagrum.saveBN(theirs, str(path := tmp_path / "random.bif"))
    read = bv.read_network(path)
    for name in ours.nodes:
        one, other = ([*map(float, each.about(name).given(B="x").posterior.values())] for each in (read, ours))
        assert one == pytest.approx(other, abs=1e-5)


def test_a_row_that_is_off_by_its_rounding_is_accepted():
    network = bv.read_network(changed("0.7, 0.2, 0.1", "0.333, 0.333, 0.333"))
    assert network.about("Grass").given(Rain="yes").posterior["wet"] == Fraction(1, 3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (changed("0.7, 0.2, 0.1", "0.7, 0.1, 0.1"), "Grass if Rain = yes total 90%"),
        (changed("0.7, 0.2, 0.1", "0.70, 0.20, 0.08"), "Grass if Rain = yes total 98%"),
        (changed("0.7, 0.2, 0.1", "0,7 0,2 0,1"), "Grass if Rain = yes has 6 chances"),
        (changed("  (no) 0.1, 0.3, 0.6;", ""), "no row for Grass if Rain = no"),
        (changed("(no)", "(yes)"), "Grass has the same row twice"),
        (changed("(no)", "(maybe)"), "Grass has a row for “maybe”"),
        (changed("( Rain )", "( Rain | Grass )"), "cycle"),
        (changed("probability ( Rain ) { table 0.2, 0.8; }", ""), "no row for Rain"),
        (LAWN.encode()[:-12], "ends in the middle"),
        (b"a,b\n1,2", "not a network in BIF"),
        (b"variable A { type discrete [ 2 ] { a, b }; }" * 37, "limit is 8.*pyAgrum"),
        (gzip.compress(b" " * 10**7), "pyAgrum"),
    ],
    ids=range(12),
)
def test_a_fault_is_named(data, cause):
    with pytest.raises(ValueError, match=cause):
        bv.read_network(data)


def test_a_file_that_is_cut_anywhere_is_never_read_as_another_network():
    for length in range(len(LAWN) - 1):
        with pytest.raises(ValueError):
            bv.read_network(LAWN.encode()[:length])
