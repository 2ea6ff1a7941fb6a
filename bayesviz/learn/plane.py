"""Two numeric columns as a plane: where each class wins, and the contours of each class's density."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias, cast

import numpy as np
from contourpy import contour_generator

from bayesviz.bayes import Shares
from bayesviz.learn.counting import Array
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.tuning import Tuning
from bayesviz.live import log

GRID = 121  # points along each side
AROUND = np.linspace(0, math.tau, 41)
CLEAR_LEAD = 1e6  # stands in for an infinite one

Outline: TypeAlias = list[tuple[float, float]]
Span: TypeAlias = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Plane:
    """Naive Bayes on two columns alone. `points` has a row for each case that has both, and `truth` their classes."""

    across: NumericColumn
    up: NumericColumn
    log_prior: Array
    tuning: Tuning
    points: Array
    truth: Array
    weights: Array  # how many cases each point stands for

    @classmethod
    def of(
        cls,
        columns: Sequence[NumericColumn],
        cells: Sequence[list[str]],
        truth: Array,
        prior: Shares,
        tuning: Tuning,
        weights: Array | None = None,
    ) -> "Plane":
        points = np.column_stack([column.encode(own) for column, own in zip(columns, cells, strict=True)])
        whole, log_prior = ~np.isnan(points).any(axis=1), np.array([log(share) for share in prior.values()])
        weights = np.ones(len(points), np.int64) if weights is None else weights
        return cls(columns[0], columns[1], log_prior, tuning, points[whole], truth[whole], weights[whole])

    @property
    def size(self) -> int:
        return int(self.weights.sum())

    def log_joints(self, points: Array) -> Array:
        return self.log_prior + self.across.log_likelihoods(points[:, 0]) + self.up.log_likelihoods(points[:, 1])

    def regions(self, across: Span, up: Span) -> list[list[Outline]]:
        """For each class, the outlines of where a point is called that class. A hole runs the other way round."""
        x, y = np.meshgrid(np.linspace(*across, GRID), np.linspace(*up, GRID))
        logs, threshold = self.log_joints(np.column_stack([x.ravel(), y.ravel()])), self.tuning.threshold
        if logs.shape[1] == 2:
            logs[:, self.tuning.positive] += log(1 - threshold)
            logs[:, 1 - self.tuning.positive] += log(threshold)

        def outlines(place: int) -> list[Outline]:
            with np.errstate(invalid="ignore"):
                lead = np.nan_to_num(logs[:, place] - np.delete(logs, place, axis=1).max(axis=1), nan=-1)
            heights = lead.clip(-CLEAR_LEAD, CLEAR_LEAD).reshape(x.shape)
            filled = contour_generator(x, y, heights, fill_type="OuterOffset").filled(0, 2 * CLEAR_LEAD)
            areas, starts = cast("tuple[list[Array], list[Array]]", filled)
            rings = (ring for area, at in zip(areas, starts, strict=True) for ring in np.split(area, at[1:-1]))
            return [list(map(tuple, ring.tolist())) for ring in rings]

        return list(map(outlines, range(logs.shape[1])))

    def correlation(self, place: int) -> float:
        """Between the two columns within one class, which Naive Bayes takes to be 0."""
        own, weights = self.points[self.truth == place], self.weights[self.truth == place]
        if weights.sum() <= 2 or not np.ptp(own, axis=0).all():
            return 0.0
        (across, both), (_, up) = np.cov(own.T, fweights=weights)
        return float(np.clip(both / math.sqrt(across) / math.sqrt(up), -1, 1))

    def contour(self, place: int, deviations: float, correlation: float = 0) -> Outline:
        """The ellipse so many standard deviations from a class's mean. A correlation tilts it."""
        x = np.cos(AROUND)
        y = correlation * x + math.sqrt(max(1 - correlation**2, 0)) * np.sin(AROUND)
        sides = (
            (column.means[place] + deviations * column.deviations[place] * side).tolist()
            for column, side in ((self.across, x), (self.up, y))
        )
        return list(zip(*sides, strict=True))

    def correct(self, *, tilted: bool = False) -> int:
        """How many of the points are called their own class: by Naive Bayes, or if the contours could tilt."""
        logs = self.log_joints(self.points)
        if tilted:
            x, y = (
                (values[:, None] - column.means) / column.deviations
                for column, values in zip((self.across, self.up), self.points.T, strict=True)
            )
            r = np.clip([self.correlation(place) for place in range(logs.shape[1])], -0.999999, 0.999999)
            logs += (y**2 - (y - r * x) ** 2 / (1 - r**2) - np.log(1 - r**2)) / 2
        return int(self.weights[self.tuning.calls(logs) == self.truth].sum())
