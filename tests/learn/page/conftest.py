import csv
import io
from itertools import count

import pytest

from bayesviz.learn.page.classify_page import ClassifyPage
from bayesviz.learn.page.session import Session
from bayesviz.learn.page.work import Upload
from bayesviz.lessons.course import menu
from bayesviz.stage.replies import reply_to
from tests.replay import text_of

IDS = count(1)


class Visitor:
    """Uses /classify as a browser would: it finds controls on the replayed page, and sends what they ask for."""

    def __init__(self, replay, query):
        self.replay, self.session, self.stage = replay, Session(), None
        self.open(query)

    def open(self, query):
        return self._send({"query": query, "fresh": True, "left": self.query if self.stage else ""})

    def ask(self, **request):
        return self._send({"query": self.query, **request})

    def _send(self, request):
        reply = reply_to({**request, "id": next(IDS)}, ClassifyPage(self.session, menu()))
        if reply["script"]:
            self.stage = self.replay(reply)
        self.then = {name: rest for name, *rest in reply["then"]}
        self.notice = self.then.get("set", [{}])[0].get("notice", "")
        return self.ask(**self.then["ask"][0]) if "ask" in self.then else self

    def upload(self, data, kind="file", name="mine.csv"):
        self.session.arrived[kind] = Upload.of(name, data)
        return self.ask()

    def _do(self, does, **more):
        match does:
            case ["ask", request]:
                return self.ask(**{**more, **request})
            case ["want", want]:
                return self.ask(want=want)
            case ["set", values]:
                self.stage.set(**values)
        return self

    def control(self, label):
        [found] = [one for one in self.stage.find(aria_label=label) if "does" in one]
        return found

    def value(self, label):
        return self.control(label)["attributes"]["value"]

    def change(self, label, text):
        """Type in a box, or choose from a list by an option's words."""
        control = self.control(label)
        if control["tag"] == "select":
            text = next(option["attributes"]["value"] for option in control["content"] if text in text_of(option))
        return self._do(control["does"], text=text)

    def press(self, words):
        return self._do(
            next(one for one in self.stage.find() if one["tag"] == "button" and words in text_of(one))["does"]
        )

    def slide(self, title, to):
        """If the page cannot follow, it asks for itself again."""
        self.stage.slide(title, to)
        return self.ask() if self.stage.find(**{"class": "outdated"}) else self

    def texts(self, kind):
        return [text_of(one) for one in self.stage.find() if kind in str(one["attributes"].get("class")).split()]

    def predictions(self):
        text = self.ask(want="predictions").then["download"][1]
        return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))

    @property
    def query(self):
        return self.stage.query

    @property
    def answer(self):
        return self.stage.answer

    @property
    def text(self):
        return self.stage.text


@pytest.fixture
def opened(replay):
    return lambda query="": Visitor(replay, query)
