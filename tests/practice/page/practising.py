"""The practice page with no browser."""

import base64
import json

from bayesviz.practice.page.dialog_boxes import usual_boxes
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.practice.page.practice_page import PRACTICE
from bayesviz.scenario.query import write_query
from bayesviz.stage.replies import reply_to
from tests.replay import text_of


class Browser:
    """Does what practice.page.js does: it stores the progress, and sends it with each request."""

    def __init__(self, replay, query, stored=None):
        self.replay, self.stored, self.values, self.script, self.sent = replay, stored or {}, {}, None, ""
        self.unsent, self.saved = {}, None
        self._take({"query": query})

    def _take(self, request):
        reply = reply_to(json.loads(json.dumps(request)), PRACTICE)
        self.values |= reply["values"]
        self.script, self.params = reply["script"] or self.script, reply["params"] or self.params
        if "handout" not in request:
            light = reply_to(request, PRACTICE, plotly=False) | {"then": ""}
            self.sent += json.dumps([light, json.loads(light["script"] or "0")], ensure_ascii=False)
        for action, *rest in reply["then"]:
            if action == "set":
                self.values |= rest[0]
            elif action == "tell" and rest[1] == "keep":
                self.stored = {"tab": rest[2], "device": rest[3]}
            elif action == "tell" and rest[1] == "resume" and self.stored:
                self.send("resume", value=rest[2])
            elif action == "tell" and rest[1] == "save":
                self.saved = rest[2], base64.b64decode(rest[4]).decode(errors="replace")
        return self

    @property
    def query(self):
        return write_query(self.params)

    @property
    def stage(self):
        return self.replay({"script": self.script, "values": self.values})

    @property
    def text(self):
        return self.stage.text.replace("\u2068", "").replace("\u2069", "")

    @property
    def typed(self):
        return self.stage.find(id="answer-0")[0]["attributes"]["value"]

    def send(self, want, **rest):
        unsent, self.unsent = self.unsent, {}
        return self._take({"query": self.query, "have": "a script", "want": want, **unsent, **rest, **self.stored})

    def type(self, *answers):
        self.unsent = {"answers": answers}
        return self

    def answer(self, *answers):
        return self.send("check", answers=answers)

    def press(self, label):
        button = next(one for one in self.stage.find() if one["tag"] == "button" and text_of(one).startswith(label))
        _, _, _, want, *value = button["does"]
        return self.send(want, value=value[0] if value else "")

    def box(self, name):
        return self.values[self._key(name)]

    def hand_out(self, want, tab=None, **boxes):
        self.values["handout"], self.saved = tab or self.values["handout"], None
        return self.send(want, handout=self.values["handout"], boxes={self._key(name): boxes[name] for name in boxes})

    def meanings(self):
        """For each number of the story in the teacher's dialog, the key of its list and the values that it offers."""
        self.values["dialog"] = "teachers"
        lists = (one for one in self.stage.find() if one["tag"] == "select" and "meaning" in one["does"][-1])
        return {one["does"][-1]: [option["attributes"]["value"] for option in one["content"][1:]] for one in lists}

    def choose(self, *choices):
        boxes = dict(zip(self.meanings(), choices, strict=True))
        return self.send("preview", handout=self.values["handout"], boxes=boxes)

    def shared(self):
        return self.send("share", page="https://school.example/practice", address="").values["shared"].partition("?")[2]

    def reloaded(self):
        return Browser(self.replay, self.query, self.stored)

    def _key(self, name):
        return usual_boxes(PracticeLink.read(self.query))[name].key
