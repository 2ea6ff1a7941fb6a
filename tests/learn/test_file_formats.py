"""One small table, saved by many programs."""

import bz2
import gzip
import io
import json
import lzma
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from openpyxl.styles import PatternFill

from bayesviz import TableClassifier, read_table
from bayesviz.learn.files.delimited import read_delimited
from bayesviz.learn.files.table_file import TableFile
from bayesviz.learn.roles import Roles

SAMPLES = Path(__file__).parent / "files"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
CSV = (SAMPLES / "pebbles.csv").read_bytes()
PEBBLES = pd.read_csv(io.BytesIO(CSV))
ROWS = [list(PEBBLES), *PEBBLES.to_numpy().tolist()]


def learned_part(table):
    table = table.drop(columns=table.attrs["ignored"])
    return [list(table), *table.to_numpy().tolist()]


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def xlsx(change=None, rows=ROWS):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    if change:
        change(book)
    book.save(file)
    return file.getvalue()


def far_formatting(book):
    for cell in ("XFD1", "A1048576", "ZZ900000"):
        book.active[cell].fill = PatternFill("solid", fgColor="FFFF00")


def hidden_sheet(book):
    sheet = book.create_sheet("lookup", 0)
    sheet.sheet_state = "veryHidden"
    for row in range(50):
        sheet.append([row, "x"])


def endless_time(book):
    book.active["A2"] = 1e11
    book.active["A2"].number_format = "[h]:mm:ss"


def lines(separator, cell="{}"):
    return "".join(separator.join(map(cell.format, row)) + "\n" for row in ROWS)


ARFF = "@RELATION p\n@ATTRIBUTE colour {red,blue}\n@ATTRIBUTE size\t{small,big}\n@ATTRIBUTE class {keep,drop}\n@DATA\n"
SPARSE = "{}\n{1 big}\n{}\n{0 blue, 1 big, 2 drop}\n{0 blue,2 drop}\n{0 blue, 1 'big', 2 drop}\n"
SAVED = {
    "ARFF in capitals, with quotes": (ARFF + lines(", ", "'{}'").split("\n", 1)[1] + "% the end").replace("\n", "\r\n"),
    "sparse ARFF": ARFF + SPARSE,
    "Orange's long types": lines("\t").replace("class\n", "class\ndiscrete\tsmall big\tdiscrete\n\t\tclass\n"),
    "Orange's one-line header": lines(",").replace("colour,size,class", "D#colour,D#size,cD#class"),
    "one space": lines(" "),
    "printed by pandas": PEBBLES.to_string(),
    "R's write.csv": PEBBLES.set_axis(list("123456")).to_csv(quoting=1),
    "R's write.table with tabs": PEBBLES.to_csv(sep="\t", index_label=False),
    "Markdown": lines(" | ").replace("class\n", "class\n--- | --- | ---\n"),
    "Excel's separator line": "sep=;\n" + lines(";"),
    "single quotes and semicolons": lines(";", "'{}'"),
    **{f"JSON {way}": PEBBLES.to_json(orient=way) for way in ("records", "columns", "index", "split")},
    "JSON with a schema": PEBBLES.to_json(orient="table", index=False),
    "JSON under a key": json.dumps({"name": "p", "rows": PEBBLES.to_dict("records")}, indent=2),
    "JSON lines under a comment": "// saved today\n" + PEBBLES.to_json(orient="records", lines=True),
    "JSON in a code fence": f"```json\n{PEBBLES.to_json(orient='records')}\n```\n",
    "JSON lists": json.dumps(PEBBLES.to_dict("list")),
    "JSON rows": json.dumps(ROWS),
    "gzip": gzip.compress(CSV),
    "gzip of ARFF": gzip.compress((ARFF + SPARSE).encode()),
    "bzip2": bz2.compress(CSV),
    "xz": lzma.compress(CSV),
    "a Mac's zip": zipped({"p/": "", "p/p.csv": CSV, "__MACOSX/p/._p.csv": "x" * 999, "p/.DS_Store": "x" * 999}),
    "zip with long notes": zipped({"p.data": CSV, "p.names": "words " * 99, "about.txt": "words " * 99}),
    "zip of a workbook": zipped({"p.xlsx": xlsx()}),
    "zip of a gzip": zipped({"p.csv.gz": gzip.compress(CSV)}),
    "far-off formatting": xlsx(far_formatting),
    "hidden sheet": xlsx(hidden_sheet),
    "table away from the corner": xlsx(lambda book: book.active.move_range("A1:C7", rows=40, cols=9)),
    "xls": (SAMPLES / "pebbles.xls").read_bytes(),
    "ods": (SAMPLES / "pebbles.ods").read_bytes(),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_file_gives_its_table_and_label(name):
    table, expected = read_table(SAMPLES / name), EXPECTED[name]
    assert learned_part(table) == [expected["columns"], *expected["rows"]]
    assert table.attrs["label"] in expected["label"]


@pytest.mark.parametrize("way", SAVED)
def test_every_format_gives_the_same_table(way):
    table = read_table(SAVED[way].encode() if isinstance(SAVED[way], str) else SAVED[way])
    assert (learned_part(table), table.attrs["label"]) == (ROWS, "class")
    assert list(TableClassifier(table, "class").columns) == ["colour", "size"]


@pytest.mark.parametrize(
    ("encoding", "messages"),
    [
        ("cp1250", ["Vyhrajte skvělou cenu právě teď", "Uvidíme se zítra před školou", "Dárek zdarma čeká"]),
        ("cp1252", ["Gagnez un téléphone à 1 €", "À demain devant l’école", "Cadeau réservé"]),
        ("cp1253", ["Κερδίστε ένα δώρο τώρα", "Τα λέμε αύριο στο σχολείο", "Δωρεάν μόνο σήμερα"]),
        ("koi8-r", ["Выиграйте приз прямо сейчас", "Встретимся завтра у входа", "Бесплатный подарок"]),
        ("cp932", ["今すぐ賞品を当てよう", "明日学校で会いましょう", "無料のプレゼントです"]),
        ("big5", ["恭喜您獲得免費大獎", "明天下午一起去圖書館", "免費領取現金紅包"]),
        ("cp874", ["รับเงินสดฟรีวันนี้", "พรุ่งนี้ไปห้องสมุดกัน", "ของขวัญฟรีสำหรับคุณ"]),
        ("utf-16-le", ["Win a prize now", "See you at school", "A free gift"]),
    ],
)
def test_the_encoding_is_found_or_can_be_given(encoding, messages):
    data = "label,text\nspam,{}\nham,{}\nspam,{}\n".format(*messages).encode(encoding)
    assert read_table(data)["text"].tolist() == read_table(data, encoding=encoding)["text"].tolist() == messages


def test_arff_comments_escapes_and_weights():
    head = "@relation r\n@attribute a {x,'\\u001E'} % {no}\n@attribute class {p,q}% two\n@data\n"
    table = read_table((head + "x,p% comment\n'\\u001E',q % it's\n'a\\u001E\\'%',q,{3}\n{1 q}, {2}\n").encode())
    assert table.to_numpy().tolist() == [["x", "p", "1"], ["\x1e", "q", "1"], ["a\x1e'%", "q", "3"], ["x", "q", "2"]]
    assert TableClassifier(table, "class").sizes.tolist() == [1, 6]


def test_a_failed_formula_in_a_workbook_is_noted():
    table = read_table(xlsx(rows=[["x", "label"], *([x, "a"] for x in (1.5, 2.5, "#DIV/0!"))]))
    assert table.attrs["numeric"] == ["x"] and "“#DIV/0!”" in table.attrs["notes"][0]


def test_a_header_that_starts_like_a_picture_is_a_header():
    assert list(read_table(b"BMI,label\n21.5,a\n30.1,b\n")) == ["BMI", "label"]


def test_a_guessed_encoding_is_named():
    file = TableFile.read(SAMPLES / "messages-cp1251.csv")
    assert file.encoding == "windows-1251" and "Cyrillic" in file.notes[0]


def test_a_hidden_worksheet_or_another_file_of_an_archive_can_be_chosen():
    assert len(read_table(SAVED["hidden sheet"], sheet="lookup", header=False)) == 50
    both = zipped({"train.csv": CSV, "test.csv": "x,label\n1,a\n"})
    assert "“train.csv”, one of 2" in read_table(both).attrs["notes"][0]
    assert list(read_table(both, sheet="test.csv")) == ["x", "label"]


def test_a_formula_with_no_saved_value_is_noted():
    table = read_table(xlsx(rows=[["x", "label"], ["=1+1", "a"], [3, "b"]]))
    assert "1 formula with no saved value" in table.attrs["notes"][0]


def test_an_escaped_line_break_in_a_workbook_is_a_line_break():
    rows = [["text", "label"], ["one_x000D_\ntwo", "a"], ["one_x000D_two", "b"]]
    assert read_table(xlsx(rows=rows))["text"].tolist() == ["one\ntwo", "one\ntwo"]


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (CSV, {"encoding": "klingon"}, "not a known encoding"),
        ("é,a\n".encode("cp1252"), {"encoding": "utf-8"}, "not text in the encoding"),
        (CSV, {"sheet": "one"}, "not a workbook"),
        (xlsx(), {"sheet": "one"}, "The choices are: Sheet"),
        (gzip.compress(CSV)[:30], {}, "damaged"),
        (gzip.compress(bytes(50 * 10**6), 1), {}, "unpacked file is too big"),
        (xlsx(lambda book: book.active.cell(900_000, 9_000, "x")), {}, "stray value"),
        (b'[{"a": 1}, {"a": }]', {}, "fault on line 1"),
        (b"[" * 100_000, {}, "levels of nesting"),
        (json.dumps([{"k" * 300: {"a": 1}}]).encode(), {}, "characters in the names"),
        (json.dumps([dict.fromkeys(range(5000), 1), *[{}] * 5000]).encode(), {}, "Too many cells"),
        (xlsx(endless_time), {}, r"\[h\]:mm:ss"),
        (b'[{"a": 1,}]', {}, "comma too many"),
        ((ARFF + "red,small\n").encode(), {}, "Row 1 does not fit"),
        (b"a b class\n1 2 x\n3 y\n4 5 x\n6 7 y\n8 9 x\n", {}, "Row 2 lacks a cell"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_or_option_names_its_cause(data, options, cause):
    with pytest.raises(ValueError, match=cause):
        read_table(data, **options)


def test_the_numbered_header_of_pandas_is_a_header():
    assert list(read_table(b"0,1,2,3\n5.1,3.5,1.4,0.2\n4.9,3.0,1.4,0.2\n4.7,3.2,1.3,0.4\n")) == list("0123")
    assert len(read_table(b"0,1,2\n1,0,2\n2,1,0\n0,0,1\n")) == 4


def test_shuffled_row_numbers_are_left_out_with_a_note():
    table = read_table(b",x,label\n7,1.5,a\n3,1.2,a\n9,4.5,b\n1,4.1,b\n")
    assert "left out" in table.attrs["notes"][0]
    assert Roles.guess(table).ignored == ("column 1",)
    assert list(TableClassifier(table, "label").columns) == ["x"]


def test_one_stray_word_does_not_make_the_first_row_a_header():
    assert len(read_table(b"oops,red,a\n1.2,red,a\n1.4,blue,b\n2.2,red,a\n3.1,blue,b\n")) == 5


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("edible,cap,habitat\ne,x,u\np,x,g\ne,b,g\np,b,u\ne,x,u\n", None),
        ("p,x,s,u\ne,x,y,g\ne,b,s,g\np,x,y,u\ne,b,s,g\n", None),
        ("Class,cap,habitat\ne,x,u\np,x,g\ne,b,g\np,b,u\n", "Class"),
        ("class,sex,survived\n1,m,no\n2,f,yes\n1,f,yes\n2,m,no\n", None),
        ("a,b,kind\n1.5,2.5,x\n1.7,2.1,y\n1.1,2.2,x\n1.9,2.8,y\n", "kind"),
        ("@relation r\n@attribute a {x,y}\n@attribute b {x,y}\n@data\nx,y\ny,x\n", "b"),
        ("a\tb\nd\td\nclass\t\nx\ty\ny\tx\n", "a"),
    ],
)
def test_the_label_is_given_only_where_the_file_shows_it(text, label):
    assert read_table(text.encode()).attrs["label"] == label


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("90 10 100\n45 855 900", [("90", "10", "100"), ("45", "855", "900")]),
        ("90,10\n45,855", [("90", "10"), ("45", "855")]),
        ("0,9 0,1\n0,05 0,95", [("0,9", "0,1"), ("0,05", "0,95")]),
        (
            "  sick  not sick\ntest +  9  4\ntest -  1  8",
            [("sick", "not sick"), ("test +", "9", "4"), ("test -", "1", "8")],
        ),
        ("", []),
    ],
)
def test_pasted_text_gives_rows(text, rows):
    assert read_delimited(text).rows == rows
