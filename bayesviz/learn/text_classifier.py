"""Naive Bayes on messages."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import compress
from math import prod
from typing import TypeAlias

import numpy as np

from bayesviz.bayes import Clue
from bayesviz.exact import at_most, quoted, require
from bayesviz.learn.cells import as_list, as_text
from bayesviz.learn.classifier import Classifier, Prior
from bayesviz.learn.counting import Array, count_by_class
from bayesviz.learn.data_limits import MOST_WORDS_EXPLAINED
from bayesviz.learn.frames import is_table
from bayesviz.learn.frequencies import check_length, read_frequencies
from bayesviz.learn.labels import Labels
from bayesviz.learn.logs import from_log, log_share
from bayesviz.learn.occurrences import Occurrences, read_count
from bayesviz.learn.word_clues import smoothed_rate, word_clue
from bayesviz.learn.words import words
from bayesviz.live import Number, plain

MODELS = ("multinomial", "bernoulli", "presence", "binary multinomial")
MOST_EXACT_ABSENT = 1000  # the exact product of more words runs to many thousands of digits

Message: TypeAlias = str | Mapping[str, object]  # its text, or how many times it has each word


class TextClassifier(Classifier):
    """Learns from messages and their labels.

    Multinomial counts every use of a word, and binary multinomial at most one use in each message. Presence counts
    the messages that have it. Bernoulli does too, and also weighs the words that a message lacks.

    In place of messages it takes a DataFrame with a column of counts for each word. `weights` says how many times
    each message occurs.

    >>> TextClassifier(["win cash", "win now", "see you"], ["spam", "spam", "ham"]).given("win").posterior["spam"]
    Fraction(14, 17)
    """

    def __init__(
        self,
        texts: Iterable[object],
        labels: Iterable[object],
        model: str = "multinomial",
        smoothing: object = 1,
        prior: Prior | None = None,
        weights: Iterable[object] | None = None,
    ) -> None:
        self.model = str(model).lower()
        require(self.model, MODELS, "model")
        self.is_multinomial = self.model.endswith("multinomial")
        found, labels = self._occurrences(texts), list(as_list(labels, "labels"))
        if found.size != len(labels):
            raise ValueError(f"There are {found.size:,} messages but {len(labels):,} labels.")
        cases = np.ones(found.size, np.int64) if weights is None else read_frequencies(weights)
        check_length(cases, found.size)
        if not cases.all():
            found, labels = found.only(cases > 0), list(compress(labels, cases))
        super().__init__(Labels.of(labels, cases[cases > 0]), smoothing, prior)
        if not found.vocabulary and (name := getattr(texts, "name", None)) is not None:
            raise ValueError(f"The column {quoted(name)} has no words to learn from.")
        self._words_are_columns = is_table(texts)
        counts = self._counted(found, self._codes, self._weights)
        if cases.all():
            self._found = found
            self._take_counts(found.vocabulary, counts)
        else:
            self._found = self._take_used(found, counts)

    def _counted(self, found: Occurrences, codes: Array, weights: Array) -> Array:
        shape = len(found.vocabulary), len(self.classes)
        return count_by_class(found.word, codes[found.message], shape, found.times * weights[found.message])

    def _take_counts(self, vocabulary: Mapping[str, int], counts: Array) -> None:
        self.vocabulary, self.counts = vocabulary, counts
        # A word is one of the vocabulary among a class's words, or present or absent among its messages.
        self.totals = self.counts.sum(axis=0) if self.is_multinomial else self.sizes
        self.outcomes = len(self.vocabulary) if self.is_multinomial else 2

    def _leave_out(self, held: Array) -> Occurrences:
        rows = held > 0
        found = self._found.only(rows)
        del self._found
        return self._take_used(found, self.counts - self._counted(found, self._codes[rows], held[rows]))

    def _take_used(self, found: Occurrences, counts: Array) -> Occurrences:
        """Take the counts of the words that are used, and number the words of `found` afresh."""
        kept = (counts.sum(axis=1) > 0) | self._words_are_columns
        left = compress(found.vocabulary, kept.tolist())
        self._take_counts({word: place for place, word in enumerate(left)}, counts[kept])
        return found.renumbered(self.vocabulary, np.where(kept, kept.cumsum() - 1, -1))

    def clues(self, message: Message, smoothing: Number) -> tuple[Clue[Number], ...]:
        """One for each known word. Except under Bernoulli, the smoothing may be live."""
        known = [word for word in self._words(message) if word in self.vocabulary]
        at_most(MOST_WORDS_EXPLAINED, len(known), "words to explain one by one")
        clues = {word: self._clue(word, smoothing) for word in set(known)}
        absent = self._absent(known, Fraction(plain(smoothing))) if self.model == "bernoulli" else ()
        return (*(clues[word] for word in known), *absent)

    def skipped(self, message: Message) -> list[str]:
        """The words that no training message has."""
        return [word for word in dict.fromkeys(self._words(message)) if word not in self.vocabulary]

    def encode(self, many: Iterable[object]) -> Occurrences:
        return self._occurrences(many).within(self.vocabulary)

    def log_likelihoods(self, encoded: Occurrences) -> Array:
        present = encoded.sums(self.log_rates(self.counts, self.smoothing))
        return present + self._log_absent(encoded) if self.model == "bernoulli" else present

    def log_rates(self, counts: Array, smoothing: Fraction) -> Array:
        return log_share(counts + float(smoothing), self.totals + self.outcomes * float(smoothing))

    def _occurrences(self, many: Iterable[object]) -> Occurrences:
        found = Occurrences.of_counts(many) if is_table(many) else Occurrences.of(many)
        return found if self.model == "multinomial" else found.once()

    def _words(self, message: Message) -> Iterable[str]:
        """The words of one message, as many times as the model counts them."""
        if isinstance(message, str) or not hasattr(message, "items"):
            found: Iterable[str] = words(as_text(message))
        else:
            counts = Counter({str(word): read_count(word, count) for word, count in message.items()})
            at_most(MOST_WORDS_EXPLAINED, counts.total(), "words to explain one by one")
            found = counts.elements()
        return found if self.model == "multinomial" else dict.fromkeys(found)

    def _rate(self, count: Number, total: int, smoothing: Number) -> Number:
        return smoothed_rate(count, total, self.outcomes, smoothing)

    def _clue(self, word: str, smoothing: Number) -> Clue[Number]:
        pairs = zip(self.counts[self.vocabulary[word]].tolist(), self.totals.tolist(), strict=True)
        rates = self.by_class(self._rate(count, total, smoothing) for count, total in pairs)
        return word_clue(word, rates, relative=self.is_multinomial)

    def _absent(self, present: list[str], smoothing: Fraction) -> tuple[Clue[Number], ...]:
        """All the words that a message lacks, as one clue."""
        lacking = self.totals - np.delete(self.counts, [self.vocabulary[word] for word in present], axis=0)
        if not len(lacking):
            return ()
        rates: list[Number]
        if len(lacking) > MOST_EXACT_ABSENT:
            rates = [from_log(log) for log in self.log_rates(lacking, smoothing).sum(axis=0).tolist()]
        else:
            columns = zip(lacking.T.tolist(), self.totals.tolist(), strict=True)
            rates = [prod(self._rate(count, total, smoothing) for count in column) for column, total in columns]
        name = f"{len(lacking):,} other word{'s' * (len(lacking) > 1)}"
        return (Clue(name, "absent", {"absent": self.by_class(rates)}, relative=True),)

    def _log_absent(self, found: Occurrences) -> Array:
        """Every word absent, less those present. Zeros are counted apart, since ∞ − ∞ is no number."""
        logs = self.log_rates(self.totals - self.counts, self.smoothing)
        never = np.isinf(logs)
        logs[never] = 0
        absent = logs.sum(axis=0) - found.sums(logs)
        return np.where(found.sums(never) < never.sum(axis=0), -np.inf, absent) if never.any() else absent
