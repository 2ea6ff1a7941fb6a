"""Questions as a QTI 1.2 package, in the shape that Canvas exports its own quizzes.

Canvas has no question with several numbers, so each part is an item that repeats the facts. It imports every range of
a numerical item as a right answer, so the known mistakes are listed in the feedback for a wrong one.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bayesviz.draw.elements import Content, Element, el
from bayesviz.draw.html import html
from bayesviz.practice.answer_range import Range
from bayesviz.practice.markup import TITLE
from bayesviz.practice.part import Form, Part
from bayesviz.practice.parts import lettered
from bayesviz.practice.question import Question
from bayesviz.practice.quiz import QuizEntry, entries_of, facts, feedback, grouped, how_to_answer
from bayesviz.practice.reporting import Job, Report
from bayesviz.practice.rounding import decimal

RESPONSE = "response1"
PLACES = 4  # Classic Quizzes rounds what is typed to this many before marking it


def qti(questions: Sequence[Question], title: str = TITLE, *, progress: Report | None = None) -> bytes:
    """A zip of one quiz. Versions of one problem are a question group, from which each student is dealt one."""
    # Canvas replaces whatever it has imported under the same identifier, so this one follows from the content.
    quiz = "q" + sha256(repr([title, *(question.key for question in questions)]).encode()).hexdigest()[:24]
    job = Job(len(questions), progress)
    items = (item for n, group in enumerate(grouped(questions)) for item in _items(f"{quiz}n{n}", group, job))
    assessment = el("assessment", el("section", items, ident="root_section"), ident=quiz, title=title)
    resource = el("resource", el("file", href=f"{quiz}/{quiz}.xml"), identifier=quiz, type="imsqti_xmlv1p2")
    files = {
        "imsmanifest.xml": el(
            "manifest",
            el("metadata", el("schema", "IMS Content"), el("schemaversion", "1.1.3")),
            el("organizations"),
            el("resources", resource),
            identifier=f"{quiz}manifest",
            xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
        ),
        f"{quiz}/{quiz}.xml": el("questestinterop", assessment, xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2"),
    }
    package = BytesIO()
    with ZipFile(package, "w") as archive:
        for name, root in files.items():
            archive.writestr(ZipInfo(name), f'<?xml version="1.0" encoding="UTF-8"?>\n{html(root)}\n', ZIP_DEFLATED)
    return package.getvalue()


def _items(ident: str, group: Sequence[tuple[str, Question]], job: Job) -> Iterator[Element]:
    """For each part: its item, or a section that picks one of its versions."""
    first = group[0][1]
    versions = [list(_version(ident, n, *named)) for n, named in enumerate(job.each(group))]
    for place, (letter, _) in enumerate(lettered(versions[0])):
        letter, items = f" {letter}" * first.in_parts, [version[place] for version in versions]
        if first.family:
            one = el("selection", el("selection_number", "1"), el("selection_extension", el("points_per_item", "1")))
            yield el(
                "section", el("selection_ordering", one), items, ident=f"{ident}p{place}", title=first.family + letter
            )
        else:
            yield from items


def _version(ident: str, number: int, name: str, question: Question) -> Iterator[Element]:
    """An item for each part."""
    entries = entries_of(question, PLACES)
    posed, general = facts(question), _material(feedback(question, entries))
    for place, (letter, entry) in enumerate(lettered(entries)):
        text = posed, el("p", entry.part.ask, when=question.in_parts), how_to_answer(question, entry)
        yield _item(f"{ident}p{place}v{number}", name + f" {letter}" * question.in_parts, entry, text, general)


def _material(*content: Content) -> Element:
    return el("material", el("mattext", html(el("div", content)), texttype="text/html"))


def _item(ident: str, title: str, entry: QuizEntry, text: Content, general_feedback: Element) -> Element:
    part = entry.part
    choice = part.form is Form.CHOICE
    fields = {"question_type": "multiple_choice_question" if choice else "numerical_question", "points_possible": "1"}
    metadata = (el("qtimetadatafield", el("fieldlabel", key), el("fieldentry", text)) for key, text in fields.items())
    response, right = _choice(part) if choice else _number(entry)
    wrong = [el("li", f"{entry.written(mistake.value)}: {mistake.sentence}") for mistake in part.wrong_answers]
    said = {"general_fb": general_feedback}
    if wrong:
        said["general_incorrect_fb"] = _material(el("p", "Is your answer one of these?"), el("ul", wrong))
    score = el("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    full_marks = el("setvar", "100", action="Set", varname="SCORE")
    always, *otherwise = map(_showing, said)
    return el(
        "item",
        el("itemmetadata", el("qtimetadata", metadata)),
        el("presentation", _material(text), response),
        el(
            "resprocessing",
            el("outcomes", score),
            always,
            (el("respcondition", el("conditionvar", one), full_marks, continue_="No") for one in right),
            otherwise,
        ),
        (el("itemfeedback", el("flow_mat", material), ident=name) for name, material in said.items()),
        ident=ident,
        title=title,
    )


def _showing(name: str) -> Element:
    shown = el("displayfeedback", feedbacktype="Response", linkrefid=name)
    return el("respcondition", el("conditionvar", el("other")), shown, continue_="Yes")


def _number(entry: QuizEntry) -> tuple[Element, list[Element]]:
    """The box, and the conditions that each make a right answer."""
    box = el("render_fib", el("response_label", ident="answer1"), fibtype="Decimal")
    return el("response_str", box, ident=RESPONSE, rcardinality="Single"), list(map(_within, entry.ranges))


def _within(right: Range) -> Element:
    bounds = {"vargte": right.centre - right.tolerance, "varlte": right.centre + right.tolerance}
    within = el("and", (el(tag, decimal(bound), respident=RESPONSE) for tag, bound in bounds.items()))
    return el("or", el("varequal", decimal(right.centre), respident=RESPONSE), within)


def _choice(part: Part) -> tuple[Element, list[Element]]:
    """The list, and the condition for a right answer."""
    numbers = {name: str(number) for number, name in enumerate(part.options, 1)}
    labels = (el("response_label", _material(name), ident=number) for name, number in numbers.items())
    right = el("varequal", numbers[part.right_options[0]], respident=RESPONSE)
    return el("response_lid", el("render_choice", labels), ident=RESPONSE, rcardinality="Single"), [right]
