"""The numbers that sliders move: the smoothing, the priors and the threshold."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bayesviz.bayes import Shares
from bayesviz.learn.classifier import Classifier
from bayesviz.learn.evaluation import Evaluation
from bayesviz.learn.page.page_settings import SLIDING, Settings, Sliding
from bayesviz.learn.smoothing import SMOOTHING_SCALE
from bayesviz.learn.tuning import EVEN, Tuning
from bayesviz.live import Flag, Number, Text, every, named, no, same
from bayesviz.model import Model
from bayesviz.scenario.parameter import write_parameters
from bayesviz.scenario.slider_scale import CHANCE, PERCENT
from bayesviz.stage import choices
from bayesviz.stage.sliders import Slider, lone_slider
from bayesviz.theorem.grouping import MOST_COLUMNS
from bayesviz.theorem.shares import move_share, shortened

SMOOTHING = lone_slider("smoothing", "Smoothing", SMOOTHING_SCALE)
THRESHOLD = lone_slider("threshold", "Threshold", CHANCE)
ACROSS, UP = lone_slider("x", "The point, across", PERCENT), lone_slider("y", "The point, up", PERCENT)
TILTING = named("tilt")
NO_HUE = MOST_COLUMNS - 1  # grey, for each class past those that colour can tell apart


@dataclass(frozen=True)
class LiveTuning:
    """`tuning` has them as they were when the page was recorded. The other members follow the sliders."""

    settings: Settings
    evaluation: Evaluation
    classes: Sequence[str]  # in the order of their hues

    @cached_property
    def hues(self) -> dict[str, int]:
        return {name: min(place, NO_HUE) for place, name in enumerate(self.classes)}

    @cached_property
    def positive(self) -> str:
        """Of two classes, the one that the threshold is for. At first it is the rarer."""
        sizes = self.evaluation.classifier.by_class(self.evaluation.classifier.sizes.tolist())
        rarer = int(sizes[self.classes[1]] <= sizes[self.classes[0]])
        return self.classes[self.settings.whole_number("positive", rarer, 0, 1)]

    @cached_property
    def tuning(self) -> Tuning:
        two = len(self.classes) == 2
        threshold = self.settings.chance("threshold") if two else EVEN
        positive = self.evaluation.data.classes.index(self.positive) if two else 1
        return Tuning(self.settings.smoothing, tuple(self._set_prior.items()), threshold, positive)

    @cached_property
    def _set_prior(self) -> Shares:
        """Empty for the data's own. A dragged one starts from that, and goes back to it if the classes change."""
        if self.settings.priors == "equal":
            return dict.fromkeys(self.classes, Fraction(1, len(self.classes)))
        if self.settings.priors == "data":
            return {}
        texts = self.settings.value("prior")
        if len(texts) != len(self.classes):
            return {name: self.evaluation.classifier.prior[name] for name in self.classes}
        return Model(dict(zip(self.classes, texts, strict=True))).prior

    @cached_property
    def _dragged(self) -> dict[str, Number]:
        dragged = self.classes if self.settings.priors == "dragged" else ()
        return {name: named(f"prior {place}") for place, name in enumerate(dragged)}

    def prior(self, classifier: Classifier, *, live: bool = True) -> Shares[Number]:
        return (live and self._dragged) or self._set_prior or {name: classifier.prior[name] for name in self.classes}

    @cached_property
    def prior_sliders(self) -> dict[tuple[str, ...], Slider]:
        keys = {name: f"prior {place}" for place, name in enumerate(self._dragged)}

        def slider(name: str) -> Slider:
            moved = shortened(move_share(self._dragged, name, choices.to, self._set_prior))
            edit = {keys[other]: value for other, value in moved.items()}
            return Slider(keys[name], name, f"Prior of {name}", self._dragged[name], edit, hue=self.hues[name])

        return {("prior", name): slider(name) for name in keys}

    @property
    def sliders(self) -> list[Slider]:
        return [*self.prior_sliders.values(), SMOOTHING, THRESHOLD, ACROSS, UP]

    @property
    def prior_values(self) -> dict[str, Fraction]:
        return {f"prior {place}": self._set_prior[name] for place, name in enumerate(self._dragged)}

    @property
    def values(self) -> dict[str, object]:
        """Of the inputs."""
        point = {name: self.settings.chance(name) for name in ("x", "y")}
        own = {"smoothing": self.tuning.smoothing, "threshold": self.tuning.threshold}
        return {**self.prior_values, **own, **point, "tilt": self.settings.value("tilt")}

    @property
    def link(self) -> list[tuple[str, Text]]:
        """Each parameter is empty where the number is the page's own."""
        return write_parameters(SLIDING, Sliding(list(self._dragged.values()), self.settings.usual_smoothing))

    @cached_property
    def smoothing_moved(self) -> Flag:
        return no(same(SMOOTHING.value, self.tuning.smoothing))

    @cached_property
    def prior_moved(self) -> Flag:
        return no(every(same(value, self._set_prior[name]) for name, value in self._dragged.items()))

    @cached_property
    def threshold_moved(self) -> Flag:
        return no(same(THRESHOLD.value, self.tuning.threshold))

    @cached_property
    def moved(self) -> Flag:
        return self.smoothing_moved | self.prior_moved | self.threshold_moved
