"""What a million trials cost on /proportion and in Python, beside ten."""

from functools import partial
from itertools import count

import bayesviz as bv
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from benchmarks.classify import time_ratio
from benchmarks.report import Line, judge

TIMES = 300
MOST_RATIO = 1.2  # two runs of the same job differ by up to a fifth
_priors = count(1)  # each request has another, so that no cache can hold its answer


def on_the_page(trials: int) -> None:
    for _ in range(TIMES):
        reply_to({"query": f"a={next(_priors)}&yes={trials * 3 // 5}&trials={trials}"}, PAGES["proportion"])


def in_python(trials: int) -> None:
    for _ in range(TIMES):
        rate = bv.Proportion().given(yes=trials * 3 // 5, trials=trials)
        rate.interval(), rate.above(0.5)


def main() -> None:
    jobs = {"A request of the page": on_the_page, "An update, its interval and a tail": in_python}
    for job in jobs.values():
        job(10)  # to warm up
    judge(Line(name, time_ratio(partial(job, 10**6), partial(job, 10)), MOST_RATIO) for name, job in jobs.items())


if __name__ == "__main__":
    main()
