"""Predictions as a CSV file."""

import csv
import io
from collections.abc import Collection

from bayesviz.learn.classifier import Classifier, winners
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.logs import posteriors
from bayesviz.present.spreadsheet import inert


def predictions_csv(dataset: Dataset, classifier: Classifier, held_out: Collection[int] = ()) -> bytes:
    """Each row with its predicted class and its posteriors, which are empty where every class is impossible."""
    logs, classes, held = classifier.log_joints(classifier.encode(dataset.cases)), classifier.classes, set(held_out)
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)  # or a locale that splits at semicolons could start a formula
    writer.writerow(map(inert, ["row", *dataset.table, "held out", "predicted", *(f"P({name})" for name in classes)]))
    records = zip(*(dataset.table[name].tolist() for name in dataset.table), strict=True)
    for row, cells, place, shares in zip(dataset.rows, records, winners(logs), posteriors(logs), strict=True):
        answer = [classes[place], *(f"{share:.10g}" for share in shares)] if place >= 0 else [""] * (len(classes) + 1)
        writer.writerow([row, *map(inert, [*cells, "yes" if row in held else "no", *answer])])
    return file.getvalue().encode("utf-8-sig")  # the mark tells Excel that it is UTF-8
