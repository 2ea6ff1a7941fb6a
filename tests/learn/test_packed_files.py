"""Archives of folders, and the files of statistical programs."""

import gzip
import io
import tarfile
import zipfile

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import rdata
from rdata.conversion.to_r import ConverterFromPythonToR
from rdata.parser import RObject
from rdata.unparser import unparse_data

from bayesviz import TableClassifier, read_table
from bayesviz.learn import data_limits as limits
from bayesviz.learn.files.formats import unpacked_size
from bayesviz.learn.roles import Roles

NOTES = {
    "good/1.txt": "Lovely, thanks",
    "good/2": "Très bon, merci à vous",
    "bad/1.txt": "Cold\r\nand late",
    "bad/3.eml": "No",
}
CLUTTER = {"README": "About", "c/about.txt": "Four notes", "__MACOSX/c/good/._1.txt": "\0\5", "c/bad/.DS_Store": "\0"}
STONES = pd.DataFrame(
    {"size": [5.1, 4.9, np.nan, 6.5, 7.0, 6.3], "kind": pd.Categorical(["flint"] * 3 + ["slate"] * 3)}
)


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return file.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"./{name}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return file.getvalue()


def under(folder, files):
    return {folder + name: text for name, text in files.items()}


@pytest.mark.parametrize("pack", [zipped, tarred, lambda files: gzip.compress(tarred(files))])
@pytest.mark.parametrize("files", [NOTES, NOTES | {"README.md": "x", "about.txt": "x"}, under("c/", NOTES) | CLUTTER])
def test_each_folder_is_a_class(pack, files):
    table = read_table(pack(files))
    expected = {name: text.replace("\r", "") for name, text in NOTES.items()}
    assert dict(zip(table["label"] + "/" + table["file"], table["text"], strict=True)) == expected
    assert (table.attrs["label"], Roles.guess(table).text) == ("label", "text")


def test_folders_for_training_and_testing_are_a_column():
    table = read_table(zipped(under("c/train/", NOTES) | under("c/test/", NOTES) | {"c/train/urls.txt": "x"}))
    assert (set(table["outer folder"]), set(table["label"]), len(table)) == ({"train", "test"}, {"good", "bad"}, 8)
    assert "“c/train/urls.txt”" in table.attrs["notes"][1]


def test_where_either_level_of_folders_may_be_the_class_none_is_chosen():
    assert read_table(zipped(under("north/", NOTES) | under("south/", NOTES))).attrs["label"] is None


def test_tables_in_folders_are_still_tables():
    for ending in ("csv", "txt"):
        files = {f"d/{name}/rows.{ending}": "x,label\n1,a\n2,b\n" for name in ("train", "test")}
        assert list(read_table(tarred(files))) == ["x", "label"]


def test_a_test_archive_needs_no_folders():
    test = read_table(zipped({"a.txt": "Lovely", "b.txt": "Late"}), like=read_table(zipped(NOTES)))
    assert test.to_numpy().tolist() == [["a.txt", "Lovely", ""], ["b.txt", "Late", ""]]


def test_many_small_files_count_together_against_the_limit():
    with pytest.raises(ValueError, match="unpacked archive is too big"):
        read_table(zipped({f"{name}/1.txt": "a" * 15 * 10**6 for name in "abc"}))


WRITERS = {
    "Stata": lambda path: STONES.astype({"size": "float32"}).to_stata(path, write_index=False),
    "Stata 14": lambda path: STONES.to_stata(path, write_index=False, version=118),
    "SPSS": lambda path: pyreadstat.write_sav(
        STONES.assign(kind=STONES["kind"].cat.codes), path, variable_value_labels={"kind": {0: "flint", 1: "slate"}}
    ),
    "packed SPSS": lambda path: pyreadstat.write_sav(STONES.astype({"kind": object}), path, compress=True),
    "RDS": lambda path: rdata.write_rds(path, STONES),
    "RData": lambda path: rdata.write_rda(path, {"n": 3, "few": STONES[:2], "stones": STONES}, compression="xz"),
    "Parquet": STONES.to_parquet,
    "Parquet of text": STONES.astype({"kind": str}).set_axis([9, 3, 4, 1, 0, 7]).to_parquet,
}


@pytest.fixture(params=WRITERS)
def saved(request, tmp_path):
    WRITERS[request.param](tmp_path / "file")
    return (tmp_path / "file").read_bytes()


def test_a_statistical_file_keeps_its_numbers_and_value_labels(saved):
    for table in map(read_table, [saved, zipped({"data/stones": saved})]):
        assert table.to_dict("list") == {"size": ["5.1", "4.9", "", "6.5", "7", "6.3"], "kind": STONES["kind"].tolist()}
        assert TableClassifier(table, table.attrs["label"]).given({"size": 6.6}).best == ["slate"]
    assert unpacked_size(saved) > len(saved)


def test_a_statistical_file_that_is_cut_or_too_long_is_refused(saved, monkeypatch):
    with pytest.raises(ValueError, match="damaged"):
        read_table(saved[: len(saved) // 2])
    monkeypatch.setattr(limits, "MOST_ROWS", 3)
    with pytest.raises(ValueError, match="Too many rows"):
        read_table(saved)


class ToR(ConverterFromPythonToR):
    def convert_to_r_object(self, data):
        return data if isinstance(data, RObject) else super().convert_to_r_object(data)


def structure(value, attributes):
    """As R's function of that name."""
    made = ToR().convert_to_r_object(value)
    made.attributes, made.info.attributes = ToR().convert_to_r_attributes(attributes), True
    made.info.object = "class" in attributes
    return made


def rds(value):
    data = rdata.conversion.convert_python_to_r_data(0)
    data.object = value
    return unparse_data(data, file_type="rds")


def test_a_contingency_table_of_r_is_a_table_of_frequencies():
    levels = [np.array(["m", "f"]), np.array(["no", "yes"])]
    shape = {"dim": np.array([2, 2], np.int32), "dimnames": structure(levels, {"names": np.array(["Sex", "Lived"])})}
    table = read_table(rds(structure(np.array([1.0, 2, 3, 4]), shape | {"class": "table"})))
    assert table.to_numpy().tolist() == [["m", "no", "1"], ["m", "yes", "3"], ["f", "no", "2"], ["f", "yes", "4"]]
    assert table.attrs["weights"] == "Freq"


def test_a_tibble_keeps_the_value_labels_of_haven():
    labels = structure(np.array([1.0, 2]), {"names": np.array(["flint", "slate"])})
    kind = structure(np.array([1.0, 2, 1]), {"labels": labels, "class": np.array(["haven_labelled", "double"])})
    frame = {"names": "kind", "class": np.array(["tbl_df", "data.frame"]), "row.names": np.array([1, 2, 3], np.int32)}
    assert read_table(rds(structure([kind], frame)))["kind"].tolist() == ["flint", "slate", "flint"]


def test_another_table_of_an_rdata_file_can_be_chosen(tmp_path):
    WRITERS["RData"](tmp_path / "file")
    assert len(read_table(tmp_path / "file", sheet="few")) == 2
