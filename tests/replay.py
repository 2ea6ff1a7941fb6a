"""Runs a recorded stage script through the stage's own JavaScript, in Node, for checks that need no browser.

    stage = replay(reply_to({"query": "step=1"}, PAGES["covid"]))
    stage.slide("Prior of COVID", "50%").set(step=7)
    assert "98.8%" in stage.answer

It gives what a page would say and hold. Layout, events and requests to Python still need a browser.
"""

import json
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest

from bayesviz import probability
from bayesviz.stage.script import encoded_all

PICTURE_SIZES = {"main width": 760, "main height": 440, "small width": 400, "small height": 300}


class Node:
    def __init__(self, program):
        command = [program, Path(__file__).with_suffix(".js")]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def ask(self, **request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        assert "error" not in reply, reply["error"]
        return reply

    def open(self, reply):
        """`reply` holds a packed `script`, and may hold `values` and `params`."""
        return Replayed(self, reply)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()


class Replayed:
    """A stage. `page` is its tree of elements as they now show, and `query` is its address bar."""

    def __init__(self, node, reply):
        self.node, self.packed, self.params = node, reply["script"], reply.get("params", {})
        self.words = reply.get("words", [])
        self.values = dict(reply.get("values", {}))
        self.set(**PICTURE_SIZES)

    def _refresh(self, turn=None):
        shown = self.node.ask(packed=self.packed, words=self.words, values=self.values, params=self.params, turn=turn)
        self.values |= shown["changed"]
        self.page, self.query = shown["page"], shown["query"]
        return self

    def set(self, **inputs):
        self.values |= encoded_all(inputs)
        return self._refresh()

    def slide(self, title, to):
        """Move the slider with this label to a chance such as "5%", or to any Fraction or whole number."""
        return self.turn(self.dials[title], to)

    def turn(self, dial, to):
        """The same by a dial's name, as a handle on a picture gives it."""
        value = probability(to) if isinstance(to, str) else to
        return self._refresh({"dial": dial, **encoded_all({"to": value})})

    def find(self, **attributes):
        """The elements on show that have these attributes. Write `aria_label` for `aria-label`."""
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}
        return [element for element in _elements(self.page) if wanted.items() <= element["attributes"].items()]

    @property
    def dials(self):
        """Each slider's dial, by its label. The editor's widget makes those of its cells."""
        found = {}
        for element in self.find():
            widget = element.get("widget", {})
            if widget.get("kind") == "slider":
                found.setdefault(element["attributes"]["aria-label"], widget["dial"])
            elif widget.get("kind") == "editor":
                found |= {cell["title"]: cell["dial"] for cell in widget["sliders"] if cell["shown"]}
        return found

    @property
    def tabs(self):
        """The views on offer, with those under "More": each one's title, by its name."""
        buttons = (one for one in self.find() if (one.get("key") or "").startswith("view "))
        return {button["does"][1]["view"]: text_of(button) for button in buttons}

    @property
    def text(self):
        return text_of(self.page)

    @property
    def answer(self):
        [sentence] = self.find(role="status")
        return text_of(sentence)


def _elements(element):
    yield element
    for child in element["content"]:
        if isinstance(child, dict):
            yield from _elements(child)


def text_of(part):
    return "".join(map(text_of, part["content"])) if isinstance(part, dict) else str(part)


def _differences(one, other):
    if isinstance(one, dict) and isinstance(other, dict):
        one, other = {"opacity": 1, **one}, {"opacity": 1, **other}  # only a mark that can fade states it
        if one.keys() == other.keys():
            one, other = list(one.values()), list(other.values())
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for pair in zip(one, other, strict=True):
            yield from _differences(*pair)
    elif one != (pytest.approx(other) if isinstance(other, float) else other):
        yield one, other


def assert_same_page(one, other):
    """On every tab, at every step and after a slider has moved, in all that they show and in their links."""
    dial = next(iter(one.dials.values()))
    states = [{"view": view} for view in one.tabs] + [{"step": Fraction(step)} for step in (1, 3, 4, 5, 6, 0)]
    for state in states:
        found = list(_differences(one.set(**state).page, other.set(**state).page))
        assert not found, (state, found)
    assert list(_differences(one.turn(dial, "37%").page, other.turn(dial, "37%").page)) == []
    assert one.query == other.query
