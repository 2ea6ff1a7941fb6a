"""The shapes of the stories that questions are told in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Group:
    """A hypothesis, and the percentages that are plausible for it."""

    name: str
    one: str  # "holds a banned item"
    priors: tuple[float, ...] = ()  # none for the last group, which takes the rest
    rates: tuple[float, ...] = ()  # how often it shows the sign
    many: str = ""  # "hold a banned item", where the story is told in counts


@dataclass(frozen=True)
class Result:
    """An outcome of a story's variable, in the words that its sentences need."""

    name: str
    one: str  # "sets off the alarm"
    many: str  # "set off the alarm"
    given: str  # "an alarm"


@dataclass(frozen=True, kw_only=True)
class Story:
    name: str
    noun: str  # "bag"
    population: str  # "bags"
    groups: tuple[Group, ...]


@dataclass(frozen=True, kw_only=True)
class OneClueStory(Story):
    """A story with one sign to go by. Its facts have blanks for each group's `{prior[0]}` and `{rate[0]}`."""

    facts: str
    variable: str
    sign: Result


@dataclass(frozen=True, kw_only=True)
class ScreeningStory(OneClueStory):
    """Two groups, and a sign that is commoner in the first."""

    scene: str  # opens the telling in counts
    sizes: tuple[int, ...]
    no_sign: Result
    again: str = ""  # how it comes to be checked twice, where two checks could be independent


@dataclass(frozen=True, kw_only=True)
class ManyGroupsStory(OneClueStory):
    """Three groups or more."""

    seen: str
    which: str  # asks for the winner


@dataclass(frozen=True, kw_only=True)
class DiagnosisStory(Story):
    """A medical test. The first group has the condition, and the groups' rates are the sensitivity and specificity."""

    condition: str  # "appendicitis"
    test: str  # "an ultrasound scan"
    setting: str  # "children brought to hospital with belly pain"


@dataclass(frozen=True, kw_only=True)
class SurveyStory(Story):
    """Two groups, counted by a second yes-or-no question. Its facts have a blank for their `{total}`."""

    facts: str
    sign: Result
    no_sign: Result


@dataclass(frozen=True)
class Feature:
    name: str
    present: str  # "has a link"
    absent: str
    rates: tuple[tuple[int, int], ...]  # for each group, the least and greatest plausible percentage


@dataclass(frozen=True, kw_only=True)
class LabellingStory(Story):
    """Labelled examples to learn from. Its facts have a blank for their `{total}`."""

    facts: str
    features: tuple[Feature, ...]
