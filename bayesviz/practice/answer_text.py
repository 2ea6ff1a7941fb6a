"""The number in an answer as a student writes it: alone, as a calculation, at the end of a worked line, or twice."""

import ast
import operator
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from bayesviz.exact import amount, at_most, is_bare, quantity, quoted
from bayesviz.practice.rounding import is_cut_off, is_rounding

LONGEST_ANSWER = 200  # characters; every pattern below meets only text this short
MOST_BRACKETS = 12
MOST_BITS = 4000  # of a calculation's result
NEAR = Fraction(1, 25)  # of the answer: about what rounding on the way can cost

_SIGNS = str.maketrans("−–—×·⋅∙∗∕⁄[]{}", "---*****//()()")
_RAISED = re.compile("[⁺⁻⁰¹²³⁴-⁹]+")
_TIMES_TEN = re.compile(r"(?<=[\d.]) ?[*x] ?10 ?\^ ?(?:\(([+-]?\d+)\)|([+-]?\d+))")
_EQUALS = re.compile(r"=>|->|[=≈≃≅~→⇒]")
_OR = re.compile(r",? (?:or|i\.?e\.?,?|that is|which is|so) |[,;] ")
_LEAD_IN = re.compile(r"^(?:(?:answer|ans) ?:? ?)?(?:(?:about|roughly|around|approx\w*\.?) ?)?")
_ASIDE = re.compile(r"(.*[\d%.)t])(?: |(?=\([^(]*%))\(([^()]*)\)")  # 0.7(0.1) is a product, not an aside
_DOTS = re.compile(r"\.{2,}")
_TERM = re.compile(r"([\d.,]+(?:e[+-]?\d+)?) ?(%)?(?: ?\^ ?(\d)(?!\d))?")
_OPERATIONS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


@dataclass(frozen=True)
class Written:
    """One way in which the answer was written."""

    text: str
    number: Fraction
    goes_on: bool = False  # it ends in dots
    calculated: bool = False

    @property
    def is_bare(self) -> bool:
        return not self.calculated and is_bare(self.text)

    @property
    def is_working(self) -> bool:
        return self.calculated or "/" in self.text

    def agrees_with(self, other: "Written") -> bool:
        """A calculation may have been rounded on the way, and a number with no % sign may be a percentage."""
        loosely = self.is_working or other.is_working
        return any(_agree(one, another, loosely) for one in self._readings for another in other._readings)

    @property
    def _readings(self) -> list[Fraction]:
        percentage = (self.is_bare and self.number > 1) or self.text.replace(" ", "").endswith("*100")
        return [self.number, self.number / 100] if percentage else [self.number]


def read_answer(text: str, *, odds_divide: bool = False) -> Written | None:
    """None if it holds no answer. If `odds_divide`, 1:3 is a third, and otherwise a chance of a quarter.

    >>> [str(read_answer(text).number) for text in ("0.07 ÷ 0.205", "P = 7/20.5 ≈ 0.34", "0.341 (34%)")]
    ['14/41', '17/50', '341/1000']
    """
    at_most(LONGEST_ANSWER, text, "characters in an answer")
    tidy = _tidied(text)
    at_most(MOST_BRACKETS, tidy.count("("), "brackets in an answer")
    line, aside = found.groups() if (found := _ASIDE.fullmatch(tidy.rstrip("."))) else (tidy, "")
    *working, ending = _EQUALS.split(line)
    if not ending.strip(" ."):
        return None
    forms = [_read(one, odds_divide) for one in _OR.split(ending)]
    for one in _EQUALS.split(aside):
        with suppress(ValueError):  # it may be a remark, such as "2 s.f."
            forms.append(_read(one, odds_divide))
    for one in reversed(working):
        with suppress(ValueError):  # it may be a name, such as "P(A | B)"
            forms.append(_read(one, odds_divide))
            if forms[-1].is_working:  # what stands before the last calculation may be a step towards it
                break
    for first, second in combinations(forms, 2):
        if not first.agrees_with(second):
            raise ValueError(f"{quoted(first.text)} and {quoted(second.text)} are not the same. Which do you mean?")
    stated = [form for form in forms if not form.is_working]
    return max(stated, key=_significant_digits, default=forms[0])


def _tidied(text: str) -> str:
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", _RAISED.sub(r"^\g<0>", text))  # or 1½ would become 11/2
    text = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).split())
    return _TIMES_TEN.sub(lambda power: f"e{power[1] or power[2]}", text).rstrip("!? ")


def _significant_digits(form: Written) -> int:
    return len(re.sub(r"\D", "", form.text.partition("e")[0]).lstrip("0"))


def _agree(one: Fraction, other: Fraction, loosely: bool) -> bool:
    if loosely and abs(one - other) <= abs(one) * NEAR:
        return True
    return any(is_rounding(a, b, significant=1) or is_cut_off(a, b) for a, b in ((one, other), (other, one)))


def _read(text: str, odds_divide: bool) -> Written:
    text, dots = _DOTS.subn("", _LEAD_IN.sub("", text.strip()))
    text = text.rstrip(". ")
    plain = re.sub(r":|\bto\b", "/", text) if odds_divide else text
    over_a_percentage = "/" in text and "." in text and text.endswith("%")  # unlike 66 2/3%
    try:
        if not over_a_percentage:
            return Written(text, -amount(plain[1:]) if plain.startswith("-") else amount(plain), bool(dots))
    except ValueError:
        if not re.search(r"[*x÷+(^]|.-|% ?/", plain):
            raise
    return Written(text, _calculated(plain), calculated=True)


def _calculated(text: str) -> Fraction:
    """Sums, differences, products, quotients and one-digit powers, worked exactly."""
    terms: list[Fraction] = []

    def place_of(term: re.Match[str]) -> str:
        terms.append((quantity(term[1]) / (100 if term[2] else 1)) ** int(term[3] or 1))
        return f" {len(terms) - 1} "

    def worked(node: ast.expr) -> Fraction:
        match node:
            case ast.Constant(int(place)):
                return terms[place]
            case ast.UnaryOp(ast.USub(), inner):
                return -worked(inner)
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATIONS:
                result: Fraction = _OPERATIONS[type(sign)](worked(left), worked(right))
                return result
        raise SyntaxError

    formula = _TERM.sub(place_of, text).replace("÷", "/").replace("x", "*").strip()
    try:
        if not re.fullmatch(r"[0-9 ()+*/-]+", formula):
            raise SyntaxError
        number = worked(ast.parse(formula, mode="eval").body)
    except SyntaxError:
        raise ValueError(f"{quoted(text)} is not a number, or a calculation with + − × ÷ and brackets.") from None
    except ZeroDivisionError:
        raise ValueError(f"{quoted(text)} divides by zero.") from None
    if max(map(int.bit_length, number.as_integer_ratio())) > MOST_BITS:
        raise ValueError(f"{quoted(text)} gives a number that is too long to mark.")
    return number
