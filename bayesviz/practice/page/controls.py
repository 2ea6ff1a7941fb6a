"""Controls that both the student's page and the teacher's dialog use."""

from bayesviz.draw.elements import Action, Argument, Content, Element, el
from bayesviz.practice.question import LEVELS


def tell(*call: Argument) -> Action:
    """The action that calls a method of `Practice` in web/practice.page.js."""
    return ["tell", "practice", *call]


def button(label: Content, does: Action, *, main: bool = False, off: bool = False, key: str = "") -> Element:
    """One that is `off` does nothing, but keeps the keyboard's focus."""
    return el(
        "button",
        label,
        class_=main and "main",
        aria_disabled="true" if off else "false",
        does=None if off else does,
        key=key or None,
    )


def level_options() -> list[Element]:
    levels = {
        "mixed": "Mixed levels 1 to 5",
        **{str(level): f"Level {level}: {name}" for level, name in LEVELS.items()},
    }
    return [el("option", name, value=level) for level, name in levels.items()]
