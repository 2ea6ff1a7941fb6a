"""The dialog that makes an embed: the sentence, the picture and some sliders, for another page's frame."""

from bayesviz.draw.elements import Element, el
from bayesviz.live import digits, named, where
from bayesviz.stage import choices
from bayesviz.stage.display import Display
from bayesviz.stage.layout.tools import dialog
from bayesviz.stage.theatre import MOST_EMBEDDED


def embedding(display: Display) -> tuple[Element, Element]:
    """A button for the Share dialog, and the dialog that it opens."""
    boxes = (
        el(
            "label.option",
            el(
                "input",
                type="checkbox",
                checked=chosen,
                key=f"embed {place}",
                data_embeds=digits.written(place),
                does=["embed"],
            ),
            slider.title,
            when=slider.shown,
        )
        for place, slider, chosen in display.embedded_sliders
    )
    return el("button", "Embed it in a page or a slide", key="embed", does=["embed"]), dialog(
        "embed",
        "Embed",
        el(
            "p.note",
            f"The sentence and the picture fit any frame from 480 by 400. Choose up to {MOST_EMBEDDED} sliders.",
        ),
        el("div.embed-choices", boxes),
        el("textarea.shared", value=named("snippet"), readonly=True, rows="4", aria_label="The embed’s HTML"),
        el("button.main", where(named("copied"), "Copied", "Copy the HTML"), does=["copy"]),
        el("button", "Save as a single file", does=["save", "embed"]),
        el("p.note", "The HTML loads this page from its address. The file needs no server.", when=choices.online),
    )
