import io
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

from bayesviz.learn import TableClassifier, read_table
from bayesviz.learn import data_limits as limits
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.files.table_file import TableFile
from bayesviz.learn.roles import Roles

CLEAN = """size,weight,town,kind
1.5,950,Málaga,pear
2.25,1050,Köln,plum
3.5,1200,Málaga,pear
4,800,Köln,plum
"""
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def cells(data, **options):
    return TableFile.read(data, **options).table.to_numpy().tolist()


def dataset_of(data, **roles):
    table = read_table(data)
    return Dataset.of(table, replace(Roles.guess(table), **roles))


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def archive(content):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as packed:
        packed.writestr("photo.png", content)
    return file.getvalue()


SAVED = {
    "tabs": CLEAN.replace(",", "\t").encode(),
    "bars": CLEAN.replace(",", "|").encode(),
    "decimal commas": EUROPEAN.encode(),
    "thousands points": EUROPEAN.replace("1050", "1.050").replace("1200", "1.200").encode(),
    "thousands commas": CLEAN.replace("1050", '"1,050"').replace("1200", '"1,200"').encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "code page": CLEAN.encode("cp1252"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Windows lines": CLEAN.replace("\n", "\r\n").encode(),
    "old Mac lines": CLEAN.replace("\n", "\r").encode(),
    "spaces": CLEAN.replace(",", " , ").replace("Köln", '"Köln"').encode(),
    "title": f"Fruit of 2024\nWeighed:,Monday\n\n{CLEAN}".encode(),
    "padded title": f"Fruit, by town;;;\n;;;\n{EUROPEAN}".encode(),
    "footnote": f"{CLEAN}\nSource: the market\n".encode(),
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n").encode(),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()).encode(),
    "units": CLEAN.replace("kind\n", "kind\ncm,g,,\n").encode(),
    "header twice": CLEAN.replace("3.5", "size,weight,town,kind\n3.5").encode(),
    "workbook": workbook(about=[["Fruit"]], rows=[["Fruit"], [], *(line.split(",") for line in CLEAN.splitlines())]),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_reads_like_the_clean_one(way):
    header, *rows = (line.split(",") for line in CLEAN.splitlines())
    table = read_table(SAVED[way])
    assert (list(table), table.to_numpy().tolist()) == (header, rows)


@pytest.mark.parametrize(
    ("way", "note"),
    [
        ("title", "Skipped 2 rows above the table"),
        ("footnote", "Source: the market"),
        ("empty rows", "Skipped 8 empty rows"),
        ("header twice", "1 repeat of the header"),
        ("thousands commas", "Read “1,050” as 1050"),
        ("workbook", "worksheet “rows”"),
    ],
)
def test_what_was_done_is_noted(way, note):
    assert note in " ".join(read_table(SAVED[way]).attrs["notes"])


def test_units_and_a_row_of_totals_are_left_off_with_a_note():
    rows = "".join(f"{'ab'[n % 2]};{n},5 mm;{n}\n" for n in range(7))
    table = read_table(f"label;length;age\n{rows}Total;24,5;21\n".encode())
    assert table["length"].tolist() == [f"{n}.5" for n in range(7)]
    assert all(word in " ".join(table.attrs["notes"]) for word in ("Total", "“mm”"))


@pytest.mark.parametrize(("name", "kept"), [("Summe", 7), ("Grand total:", 7), ("Mean", 7), ("ALL", 8)])
def test_a_last_row_is_a_total_by_the_same_words_as_in_a_paste_but_for_all(name, kept):
    rows = "".join(f"{'ab'[n % 2]},{n},{n}\n" for n in range(7))
    assert len(read_table(f"label,length,age\n{rows}{name},21,21\n".encode())) == kept


def test_full_width_text_is_the_same_text_and_a_stray_stop_is_noted():
    table = read_table("x,colour,label\n１．５,ｒｅｄ,a\n2.5,red,ａ\n3.5,blue,b\n4.5,blue.,b\n".encode())
    classifier = TableClassifier(table, "label")
    assert (len(classifier.classes), classifier.columns["x"].means.tolist()) == (2, [2, 4])
    assert len(classifier.columns["colour"].values) == 3 and "“blue.” and “blue”" in table.attrs["notes"][0]


def test_a_column_that_never_changes_does_not_hide_the_messages():
    assert Roles.guess(read_table(b"label,text,by\nspam,win cash,me\nham,see you,me\nham,call mum,me\n")).text == "text"


def test_guesses_can_be_overruled():
    assert len(cells(CLEAN.encode(), header=False)) == len(cells(SAVED["footnote"], footer=0)) == 5
    assert cells(SAVED["thousands commas"], decimal=",")[1][1] == "1.050"
    assert cells(SAVED["workbook"], worksheet="about", header=False) == [["Fruit"]]
    assert cells(b"a,b;c\nd,e;f", separator=";", header=False) == [["a,b", "c"], ["d,e", "f"]]


def test_a_file_without_a_header_keeps_its_first_row():
    assert len(cells(CLEAN.split("\n", 1)[1].encode())) == 4
    assert len(cells(b"spam\tWin money now\nham\tHow are you\nham\tSay hi to grandma")) == 3


def test_commas_in_messages_and_titles_are_not_columns():
    assert cells(b"ham\tHi, there, you\nspam\tWin, now, ok\nham\tSee, you, soon")[0] == ["ham", "Hi, there, you"]
    assert list(read_table(b"Messages, March\nlabel,text\nham,Hi\nspam,Win\nham,See you")) == ["label", "text"]


def test_workbook_cells_read_as_they_show():
    assert cells(workbook(rows=[["x", "y", "label"], [2.0, True, "NA"], [2.5, None, 6]])) == [
        ["2", "TRUE", "NA"],
        ["2.5", "", "6"],
    ]


def test_quote_marks_swallow_no_rows():
    assert cells(b'ham\t"Hi there\nspam\tWin it\nham\tSee you"\n') == [
        ["ham", '"Hi there'],
        ["spam", "Win it"],
        ["ham", 'See you"'],
    ]
    assert cells(b'label,text\nham,"Hi\nBob, ""hi"""\nspam,Win\n') == [["ham", 'Hi\nBob, "hi"'], ["spam", "Win"]]


def test_the_tails_of_messages_are_joined_back_on():
    data = b"label,text\nham,Hi there, old friend\nspam,Win it now\nham,See you soon\n"
    assert cells(data)[0] == ["ham", "Hi there, old friend"]


def test_every_column_gets_a_name_of_its_own():
    assert list(read_table(b"x,x,,label\n1,2,3,a\n4,5,6,b\n")) == ["x", "x (2)", "column 3", "label"]
    assert list(read_table(b"x,label\n1,0.5,a\n2,0.7,b\n")) == ["column 1", "x", "label"]


def test_roles_are_guessed():
    rows = (f"{n + 50},Ann Lee{n},{n * 1.5 if n else 'unknown'},{n % 3},{'ab'[n % 2]}\n" for n in range(20))
    roles = Roles.guess(read_table("".join(["PersonId,name,age,floor,group\n", *rows]).encode()))
    assert roles == Roles("group", None, ("age",), ("PersonId", "name"))
    assert list(roles.notes) == ["age", "PersonId", "name"] and "“unknown”" in roles.notes["age"]


def test_merged_labels_and_rows_left_out_are_noted():
    dataset = dataset_of(b"x,label\na,Yes\nb,\na,yes\nb,no\na,yes\n")
    assert (dataset.rows, dataset.labels, dataset.case(4)) == ([1, 3, 4, 5], ["yes", "yes", "no", "yes"], {"x": "b"})
    assert dataset.notes == (
        "“Yes”, “yes” are one class, “yes”.",
        "A class with only one row may be a slip of typing: “no”.",
        "Left out 1 row with no label: 2.",
    )


def spoiled(old, new):
    whole, out = zipfile.ZipFile(io.BytesIO(SAVED["workbook"])), io.BytesIO()
    with zipfile.ZipFile(out, "w") as copy:
        for name in whole.namelist():
            copy.writestr(name, whole.read(name).replace(old, new))
    return out.getvalue()


BAD = {
    "password-protected workbook": spoiled(b'<row r="3"', b'<row r="x"'),
    "is empty": b" \n,,\n",
    "a picture": b"\x89PNG\r\n\x1a\n\0\0",
    "not plain text": b"\x7fELF\x02\x01\0\0",
    "zip archive": archive("x"),
    "damaged": SAVED["workbook"][:500],
    "no rows under it": b"x,label\n",
    "only one column": b"a\nb\nc\n",
    "single class": b"x,label\n1,a\n2,a\n",
    "different label": b"x,label\n1,a\n2,b\n3,c\n4,d\n5,e\n",
    "Row 2 has 3 cells, not 2": b"x,label\n1,a\n2,5,b\n3,a\n",
    "opened on line 2": b'label,x\na,"1\nb,2\na,3\n',
    "Too many columns": b"a," * (limits.MOST_COLUMNS + 1),
    "cannot be read": "no such file.csv",
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_names_its_cause(cause):
    with pytest.raises(ValueError, match=cause):
        dataset_of(BAD[cause])


@pytest.mark.parametrize(
    ("limit", "way", "cause"),
    [
        ("MOST_BYTES", "tabs", "The file is too big"),
        ("MOST_UNPACKED_BYTES", "workbook", "unpacked workbook is too big"),
        ("MOST_ROWS", "tabs", "Too many rows"),
        ("MOST_ROWS", "workbook", "Too many rows"),
        ("MOST_CELLS", "tabs", "Too many cells"),
    ],
)
def test_limits(monkeypatch, limit, way, cause):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(ValueError, match=cause):
        read_table(SAVED[way])


def test_the_text_classifier_loads_without_pandas():
    code = "import sys, bayesviz.learn.text_classifier; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0


def test_a_class_that_looks_like_a_missing_value_is_kept_and_said_to_be():
    table = read_table(b"label,text\n" + b"NA,north of here\nEU,east of here\n" * 3)
    data = Dataset.of(table, Roles.guess(table, "label"))
    assert data.classes == ["NA", "EU"] and "Kept as a class: “NA”" in data.notes[0]


def test_a_first_row_that_keeps_coming_back_is_data():
    assert len(read_table(b"spam,win cash now\nham,see you soon\n" * 10)) == 20
