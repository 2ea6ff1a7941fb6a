"""Every page that is one stage, by its path. Any that has a walk-through can be polled."""

from dataclasses import replace

from bayesviz.editor.editor_page import BUILD
from bayesviz.learn.page.examples_page import ExamplesPage
from bayesviz.lecture.choice_question import QUESTION, polled
from bayesviz.lecture.lecture_page import LecturePage
from bayesviz.lecture.unmarked_set import UNMARKED_SET
from bayesviz.lessons.built_in import LESSONS
from bayesviz.lessons.course import menu
from bayesviz.lessons.front import HOME
from bayesviz.lessons.lesson_page import lesson_page
from bayesviz.poll.room import Room
from bayesviz.poll.teachers_poll import TeachersPoll
from bayesviz.practice.page.marked_lesson import MarkedLesson
from bayesviz.practice.page.practice_page import PRACTICE
from bayesviz.stage.replies import Page

_LESSONS = [lesson_page(name, MarkedLesson) for name in LESSONS]
_POLLED = {page.path: replace(page, overlay=TeachersPoll) for page in (HOME, *_LESSONS, BUILD)}
_SLIDES: dict[str, Page] = {**_POLLED, PRACTICE.path: PRACTICE, QUESTION.path: QUESTION}
ROOM = Room(_POLLED, {QUESTION.path: polled})
LECTURE = LecturePage({**_SLIDES, UNMARKED_SET.path: UNMARKED_SET, ExamplesPage.path: ExamplesPage(menu())})
PAGES: dict[str, Page] = {**_SLIDES, ROOM.path: ROOM, LECTURE.path: LECTURE}
