import pytest

from bayesviz.draw.markdown import markdown
from tests.replay import text_of


def elements(element):
    yield element
    for part in element["content"]:
        if isinstance(part, dict):
            yield from elements(part)


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        '<img src="https://example.org/a.png" onerror="alert(1)">',
        "[press](javascript:alert(1))",
        "[press](JaVaScRiPt:alert(1))",
        "<javascript:alert(1)>",
        "![chart](https://example.org/a.png)",
        "It costs $5 and then $10.",
    ],
)
def test_what_could_run_or_fetch_stays_text(text):
    made = markdown(text)
    assert text_of(made) == text
    assert {one["tag"] for one in elements(made)} == {"div", "p"}


@pytest.mark.parametrize("tex", [r"\href{javascript:alert(1)}{x}", r"\style{background:url(//a.b)}{x}", r"\text{<b>}"])
def test_a_formula_links_to_nothing(tex):
    for one in elements(markdown(f"${tex}$")):
        assert not {"href", "style", "src"} & set(one["attributes"])
        assert one["tag"] != "b"


@pytest.mark.parametrize(
    "tex", [r"\frac{a", r"\frac{a}", r"\nosuch{x}", "x^", r"\def\a{\a\a}\a", "x" * 2001], ids=range(6)
)
def test_a_formula_that_cannot_be_read_says_so_in_its_place(tex):
    told = text_of(markdown(f"Before ${tex}$ after $y$."))
    assert told.startswith("Before This formula cannot be read")
    assert told.endswith("after y.")


@pytest.mark.parametrize(
    ("tex", "shown"),
    [
        (r"P(H \mid E) = \frac{a}{b}", "P(H∣E)=ab"),
        (r"\begin{aligned} a &= b \\ &= c \end{aligned}", "a=b=c"),
        (r"\begin{cases} 1 & x \\ 0 & y \end{cases}", "{1x0y"),
        (r"5\% \times \alpha", "5%×α"),
    ],
)
def test_the_usual_formulas_are_read(tex, shown):
    assert "".join(text_of(markdown(f"$${tex}$$")).split()) == shown


def test_a_bar_in_a_formula_parts_no_cells():
    made = markdown("| a | b | c |\n|-|-|-|\n| $P(H|E)$ | $5 | $6 |")
    assert [text_of(one) for one in elements(made) if one["tag"] == "td"] == ["P(H|E)", "$5", "$6"]
