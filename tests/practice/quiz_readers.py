"""Reads quiz files back as Moodle and Canvas do, and marks an answer by what was read."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from html import unescape
from html.parser import HTMLParser
from io import BytesIO
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

BOX = re.compile(r"\{\d*:(NUMERICAL|MULTICHOICE):(.*?)(?<!\\)\}", re.DOTALL)
ALTERNATIVE = re.compile(r"%(\d+)%(.+?)(?<![\\&])(?<!&amp;)#(.*)", re.DOTALL)
WORDS = ["", "", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


def shown(markup):
    """The words that a browser shows, and the tags around them."""
    words, tags, parser = [], set(), HTMLParser()
    parser.handle_data, parser.handle_starttag = words.append, lambda tag, _: tags.add(tag)
    parser.feed(markup)
    parser.close()
    assert tags <= {"div", "span", "p", "b", "i", "ul", "li", "table", "caption", "thead", "tbody", "tr", "th", "td"}
    return "".join(words)


@dataclass
class Box:
    text: str
    general: str
    group: str = ""
    ranges: list = field(default_factory=list)  # least, greatest, right, feedback
    choices: dict = field(default_factory=dict)  # name -> right
    otherwise: str = ""
    how: str = ""  # the instruction for entering it
    places: int = 30  # that are kept of what is typed

    @property
    def digits(self):
        return 9 if "whole number" in self.how else WORDS.index(re.search(r"at least (\w+) significant", self.how)[1])

    def entered(self, value):
        """What a student who follows the instruction makes of a value."""
        scale = re.search(r"by (?:10 to the power (\d+)|([\d,]+\d))", self.how)
        factor = 1 if not scale else 10 ** int(scale[1]) if scale[1] else int(scale[2].replace(",", ""))
        return (1 - value if "from 1" in self.how else value) * factor

    def mark(self, number):
        number = round(number, self.places)
        fits = ((right, said) for low, high, right, said in self.ranges if low <= number <= high)
        return next(fits, (False, self.otherwise))

    def add(self, centre, tolerance, mark, said):
        centre, tolerance = Fraction(centre), Fraction(tolerance)
        self.ranges.append((centre - tolerance, centre + tolerance, mark == "100", shown(said)))


def moodle_boxes(text):
    boxes, category = [], ""
    for question in fromstring(text.encode()):
        if question.get("type") == "category":
            names = re.split("(?<!/)/(?!/)", question.findtext("category/text"))
            assert names[:2] == ["$course$", "top"]
            category = "".join(shown(name.replace("//", "/").strip()) for name in names[3:])
            continue
        assert question.findtext("name/text")
        markup, general = question.findtext("questiontext/text"), shown(question.findtext("generalfeedback/text"))
        words = shown(BOX.sub("", markup))
        hows = iter(re.findall("<i>(.*?)</i>", markup))
        if question.get("type") == "numerical":
            boxes.append(Box(words, general, category, how=next(hows)))
            for one in question.iter("answer"):
                boxes[-1].add(
                    *map(one.findtext, ("text", "tolerance")), one.get("fraction"), one.findtext("feedback/text")
                )
        for kind, alternatives in BOX.findall(markup):
            assert question.get("type") == "cloze"
            boxes.append(Box(words, general, category, how=next(hows) if kind == "NUMERICAL" else ""))
            for mark, answer, said in (ALTERNATIVE.fullmatch(one).groups() for one in alternatives.split("~")):
                if kind == "NUMERICAL":
                    boxes[-1].add(*answer.split(":"), mark, unescape(said))
                else:
                    boxes[-1].choices[shown(unescape(answer))] = mark == "100"
    return boxes


def canvas_boxes(data):
    """Canvas takes every numerical condition for a right answer, whatever score it sets."""
    with ZipFile(BytesIO(data)) as package:
        quiz = fromstring(package.read(fromstring(package.read("imsmanifest.xml")).find(".//{*}file").get("href")))
    idents = [node.get("ident") for tag in ("item", "section") for node in quiz.iterfind(f".//{{*}}{tag}")]
    assert len(idents) == len(set(idents))
    picking = (
        one
        for one in quiz.iterfind(".//{*}section")
        if one.findtext("{*}selection_ordering/{*}selection/{*}selection_number") == "1"
    )
    groups = {item: section.get("title") for section in picking for item in section}
    boxes = []
    for item in quiz.iterfind(".//{*}item"):
        said = {one.get("ident"): shown(one.findtext(".//{*}mattext")) for one in item.iterfind("{*}itemfeedback")}
        assert {one.get("linkrefid") for one in item.iterfind(".//{*}displayfeedback")} == set(said)
        text = shown(item.findtext("{*}presentation/{*}material/{*}mattext"))
        boxes.append(
            box := Box(text, said["general_fb"], groups.get(item, ""), otherwise=said.get("general_incorrect_fb"))
        )
        box.how, box.places = "".join(re.findall("<i>(.*?)</i>", item.findtext(".//{*}mattext"))), 4
        for within in item.iterfind(".//{*}or/{*}and"):
            box.ranges.append((*(Fraction(within.findtext(f"{{*}}{tag}")) for tag in ("vargte", "varlte")), True, ""))
        for label in item.iterfind(".//{*}render_choice/{*}response_label"):
            box.choices[shown(label.findtext(".//{*}mattext"))] = label.get("ident") == item.findtext(".//{*}varequal")
        assert item.findtext(".//{*}fieldentry") == ("numerical_question" if box.ranges else "multiple_choice_question")
    return boxes
