"""Finds the figures on a page's screen in the files that it exports."""

import contextlib
import io
import re
import shutil
import subprocess
from fractions import Fraction

from bayesviz.scenario.file import read_scenario
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from tests.replay import text_of

NUMBER = re.compile(r"(\d+(?:,\d{3})*(?:\.\d+)?(?:[eE][-+]?\d+)?)(?:(?:/| in )(\d+))?(%?)")
PLAIN = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


def ask(page, query, **request):
    return reply_to({"query": query, **request}, PAGES[page])


def file_of(page, query, ending):
    [(action, _, text)] = ask(page, query, want=ending)["then"]
    assert action == "download"
    return text


def printed(program):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        exec(program, {})
    return out.getvalue()


def numbers_in(text):
    """Each as its text, its value, and how far rounding may have moved it."""
    text = re.sub(r"\\ensuremath\{\\times\}10\\ensuremath\{\{\}\^\{(-?\d+)\}\}|\\times 10\^\{(-?\d+)\}", r"e\1\2", text)
    text = text.replace("{,}", ",").replace(r"\%", "%").replace("×10", "e").translate(PLAIN)
    for found in NUMBER.finditer(text):
        digits, below, unit = found[1].replace(",", ""), int(found[2] or 0), 0.01 if found[3] else 1
        mantissa, _, power = digits.lower().partition("e")
        slack = 0.51 * float(f"1e{int(power or 0) - len(mantissa.partition('.')[2])}") * unit
        yield found[0], float(digits) * unit, slack
        if below:
            yield found[0], float(digits) / below, 1e-9


def missing(shown, file):
    there = list(numbers_in(file))
    texts, values = {text for text, _, _ in there}, [value for _, value, _ in there]
    found = {text for text, value, slack in numbers_in(shown) if any(abs(value - one) <= slack for one in values)}
    return {text for text, _, _ in numbers_in(shown) if len(text) > 1} - found - texts  # a file may spell 3 "three"


def within(part):
    if isinstance(part, dict):
        yield part
        for inner in part["content"]:
            yield from within(inner)


def words(part):
    return " ".join(map(words, part["content"])) if isinstance(part, dict) else str(part)


def bold_labels(stage):
    """The figures in the picture. The ticks of its axes are not bold."""
    [picture] = stage.find(data_name="main")
    labels = (one for one in within(picture["widget"]["figures"][0]["svg"]) if one["tag"] == "text")
    return " ".join(text_of(one) for one in labels if one["attributes"].get("font-weight"))


def move_new_sliders(stage, moved):
    """To a number that no page opens with."""
    for place, box in enumerate(stage.find(**{"class": "box", "enterkeyhint": "done"})[:9]):
        _, dial, _ = box["does"]
        if dial in moved:
            continue
        moved.add(dial)
        if (text := box["attributes"]["value"]).endswith("%"):
            stage.turn(dial, Fraction(137 + 61 * place, 1000))
        elif text.isdecimal():
            stage.turn(dial, Fraction(int(text) + 3))


def states(stage):
    """Each tab with its sliders moved, and before that the page as it opens."""
    yield "opening"
    moved = set()
    for view, title in stage.tabs.items():
        stage.set(view=view)
        move_new_sliders(stage, moved)
        yield title


def figures_left_out(replay, page, query):
    """By tab and file, those on the screen that the file lacks."""
    stage, lost = replay(ask(page, f"{query}&v=1" if query else "")), {}
    offered = [
        one["does"][1] for one in stage.set(dialog="export").find(**{"class": "format"}) if "want" in one["does"]
    ]
    assert {"tex", "csv", "py"} <= set(offered)
    for tab in states(stage):
        answer = " ".join(text_of(one) for one in within(stage.find(role="status")[0]) if one["tag"] == "b")
        answer = " ".join(re.findall(r"(?:^| )[<>]?([\d.,×⁻⁰¹²³⁴-⁹]+%?)(?= |$)", answer))
        assert answer
        headline = " ".join([answer, *map(words, stage.find(**{"class": "measures"}))])
        files = {ending: file_of(page, stage.query, ending) for ending in offered}
        for ending in ("tex", "csv"):
            lost[tab, ending] = missing(f"{headline} {bold_labels(stage)}", files[ending])
        lost[tab, "py"] = missing(headline, printed(files["py"]))
        if "toml" in files:
            saved = read_scenario(files["toml"].encode())
            if not saved.rule:
                lost[tab, "toml"] = missing(
                    answer, f"{float(saved.asked_update(saved.numbers).posterior[saved.asked])} {files['toml']}"
                )
    return {where: figures for where, figures in lost.items() if figures}


def assert_latex_compiles(pages, tmp_path, require):
    """As one document, since pdfLaTeX is slow to start."""
    parts = [re.split(r"\\(?:begin|end)\{document\}", file_of(page, query, "tex")) for page, query in pages]
    bodies = "\\clearpage".join(body for _, body, _ in parts)
    (tmp_path / "all.tex").write_text(rf"{parts[-1][0]}\begin{{document}}{bodies}\end{{document}}", encoding="utf-8")
    command = [require(shutil.which("pdflatex"), "pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "all"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stdout[-800:]
    assert b"Overfull \\hbox" not in run.stdout
