"""Kinds of character that Python's own patterns have no name for. Each is the inside of a pair of brackets."""

from functools import cache
from itertools import groupby
from unicodedata import category

# Chinese, Japanese, Thai, Lao, Khmer, Burmese and the Tai scripts are written without spaces. These are their letters.
UNSPACED = (
    "\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ece\u0edc-\u0edf\u1000-\u103f\u1050-\u108f\u109a-\u109d\u1780-\u17d3\u17d7"
    "\u17dc\u17dd\u1950-\u19c9\u1a20-\u1a7c\u3005\u3007\u3021-\u3029\u3038-\u303b\u3041-\u3096\u309d-\u309f\u30a1-\u30fa"
    "\u30fc-\u30ff\u31f0-\u31ff\u3400-\u4dbf\u4e00-\u9fff\ua9e0-\ua9ef\ua9fa-\ua9fe\uaa60-\uaa76\uaa7a-\uaadd\uf900-\ufad9"
    "\uff66-\uff9f\U00020000-\U0003347f"
)


@cache
def marks(before: int = 0x110000) -> str:
    """Accents, and the vowel signs of scripts such as Hindi's. Leaving out the late ones makes a pattern quicker."""
    codes = *range(0x300, min(0x1F000, before)), *range(0xE0100, min(0xE01F0, before))
    runs = (list(run) for is_mark, run in groupby(map(chr, codes), lambda one: category(one)[0] == "M") if is_mark)
    return "".join(f"{run[0]}-{run[-1]}" for run in runs)


@cache
def letters() -> str:
    """Python's own `\\w` lacks marks and joiners, and so breaks Hindi and Persian words apart."""
    return f"\\w\u200c\u200d\u203f\u2040\uff3f\u24b6-\u24e9{marks()}"
