"""Reading a test file into the columns of the file that was learned from."""

import pandas as pd

from bayesviz.learn.cells import plain
from bayesviz.learn.files.table_file import TableFile
from bayesviz.learn.notes import counted, quotes


def read_matching(data: bytes, columns: list[str], inputs: list[str], label: str, header: bool) -> pd.DataFrame:
    """A table of `inputs` and `label`, which is empty if the file has no labels. `attrs["notes"]` says how it was read.

    Columns are matched by name. If either file has no `header`, they are matched by their order among `columns`.
    """
    file = TableFile.read(data, header=header)
    table, known = file.table, {plain(name): name for name in columns}
    if header and any(plain(name) in known for name in table):
        table, notes = table.rename(columns=lambda name: known.get(plain(name), name)), file.notes
        if table.columns.has_duplicates:
            raise ValueError(
                f"The test file has more than one column {quotes(table.columns[table.columns.duplicated()])}."
            )
        if lacking := [name for name in inputs if name not in table]:
            raise ValueError(f"The test file has no column {quotes(lacking)}.")
    else:
        file = TableFile.read(data) if header else file
        table = file.table.set_axis(_by_order(len(file.table.columns), columns, inputs, label), axis=1)
        notes = (*file.notes, f"Its columns were taken in order, as {quotes(table.columns)}.")
    matched = table.reindex(columns=[*inputs, label], fill_value="")
    matched.attrs = {"notes": notes}
    return matched


def _by_order(width: int, columns: list[str], inputs: list[str], label: str) -> list[str]:
    for names in (columns, [name for name in columns if name != label], inputs):
        if len(names) == width:
            return names
    raise ValueError(
        f"The test file has {counted(width, 'column')}, and the file that was learned from has {len(columns):,}. "
        f"Give it the same columns, or give both a header that names {quotes(inputs)}."
    )
