"""The Bayes table as CSV, with every hypothesis on its own row."""

import csv
import io
from decimal import Context
from fractions import Fraction

from bayesviz.bayes import Update
from bayesviz.live import digits
from bayesviz.present.problem import posterior_or_zero
from bayesviz.present.spreadsheet import inert


def _decimal(value: Fraction) -> str:
    return str(Context(prec=15).divide(value.numerator, value.denominator))  # a float could underflow


def bayes_csv(update: Update) -> str:
    sheet, posterior = io.StringIO(), posterior_or_zero(update)
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)  # or a locale that splits at semicolons could start a formula
    writer.writerow(["hypothesis", "prior", "likelihood", "prior × likelihood", "posterior", "exact posterior"])
    for name, prior in update.prior.items():
        # "7 in 17", since a spreadsheet would take 7/17 for a date.
        answer = [_decimal(posterior[name]), digits.ratio(posterior[name]).replace("/", " in ")]
        numbers = map(_decimal, (prior, Fraction(update.likelihood[name]), update.joint[name]))
        writer.writerow([inert(name), *numbers, *(answer if update.total else ["", "no answer (0/0)"])])
    return "\N{BYTE ORDER MARK}" + sheet.getvalue()
