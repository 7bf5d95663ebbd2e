"""An Excel workbook. Each visible sheet is a table."""

import re
import warnings
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any

from slotlight_training.data.archives import unzipped
from slotlight_training.data.faults import Fault
from slotlight_training.data.readers import grid
from slotlight_training.data.readers.cells import Reformatted
from slotlight_training.data.reading import Reading
from slotlight_training.data.splits import splits_of

_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")


def read(path: Path, reading: Reading) -> None:
    sheets = _sheets(path, reading)
    headed = {name: layout for name, rows in sheets.items() if (layout := grid.headed_layout(rows))}
    if not sheets:
        raise Fault(str(path), "the workbook is empty", "give the file that holds the examples")
    names = list(headed or sheets)
    for name in sheets.keys() - names:
        reading.leave_out(f"sheets with no text and intent columns ({path}, {name})")
    # As with the files of a folder, a sheet named `test` is held out.
    for name, split in zip(names, splits_of([Path(f"{name}.sheet") for name in names]), strict=True):
        with reading.faults:
            table = grid.Table(sheets[name], f"{path}[{name}]", split=split if len(names) > 1 else None)
            grid.read(table, headed.get(name) or grid.bare_layout(table), reading)


def _sheets(path: Path, reading: Reading) -> dict[str, list[grid.Row]]:
    import openpyxl  # takes a tenth of a second, which other data should not pay

    sheets = {}
    with unzipped(path), path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
        try:
            for sheet in openpyxl.load_workbook(stream, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs state them wrongly
                texts = [grid.trimmed(map(_text, cells)) for cells in sheet.iter_rows()]
                _fill_merged(texts, sheet)
                rows = list(enumerate(texts, 1))
                if sheet.sheet_state != "visible":
                    reading.leave_out(f"hidden sheets ({path}, {sheet.title})")
                elif filled := [row for row in rows if row[1]]:
                    sheets[sheet.title] = filled
        except (KeyError, OSError, SyntaxError, TypeError, ValueError, IndexError) as error:
            raise Fault(str(path), f"the workbook cannot be read ({error})", "save it again as .xlsx") from None
    return sheets


def _fill_merged(rows: list[list[str]], sheet: Any) -> None:
    """A cell that is merged down, as an intent's is beside its examples, stands in each of its rows."""
    from openpyxl.utils import range_boundaries

    # openpyxl shows merges only in its other mode, which makes an object of every cell that they cover.
    with sheet._get_source() as xml:
        merged = sorted(range_boundaries(cells.decode()) for cells in _MERGED.findall(xml.read()))
    done = (0, 0)
    for column, top, _, bottom in merged:
        if not (column and top and bottom) or (column, top) <= done:  # merges cannot overlap
            continue
        first, *others = rows[top - 1 : bottom] or [[]]
        for row in filter(None, others) if len(first) >= column else ():
            row += [""] * (column - len(row))
            row[column - 1] = first[column - 1]
        done = column, bottom


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, date | time | timedelta) or (isinstance(value, int | float) and "%" in cell.number_format):
        return Reformatted(value)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).replace("_x000D_", "").strip()
