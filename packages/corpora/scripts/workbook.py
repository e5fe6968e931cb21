"""Writes fixtures/workbook.xlsx with XlsxWriter, so that the reader is tested on another's output."""

from datetime import datetime
from pathlib import Path

import xlsxwriter

book = xlsxwriter.Workbook(Path(__file__).parent.parent / "fixtures" / "workbook.xlsx")
book.set_properties({"created": datetime(2020, 1, 2)})
bold = book.add_format({"bold": True})


def shown_as(pattern):
    return book.add_format({"num_format": pattern})


book.add_worksheet("Notes").write("A1", "The answers are on the next sheet.")

hidden = book.add_worksheet("Old")
hidden.write_row("A1", ["reference", "answer"])
hidden.write_row("A2", ["stale", "stale"])
hidden.hide()

sheet = book.add_worksheet("Class 7")
sheet.merge_range("B1:D1", "Spring quiz")
sheet.write_row("B3", ["id", "reference", "answer"], bold)
sheet.merge_range("C4:C10", "Half")
sheet.write_number("B4", 7, shown_as("000"))
sheet.write_number("D4", 0.5, shown_as(9))
sheet.write_number("B5", 1.1, shown_as("0.00"))
sheet.write_number("D5", 0.5, shown_as(12))
sheet.write_number("B6", 3)
sheet.write_rich_string("D6", "one ", bold, "half")
sheet.write_number("B7", 4)
sheet.write_formula("D7", "=half", None, "#NAME?")
sheet.write_number("B8", 5)
sheet.write_formula("D8", "=0.1+0.2", None, 0.1 + 0.2)
sheet.write_number("B9", 6)
sheet.write_datetime("D9", datetime(2025, 1, 2), shown_as(14))
sheet.write_number("B10", 8)
sheet.write_boolean("D10", True)
sheet.write_blank("XFD1048576", None, bold)

key = book.add_worksheet("Key")
key.write_row("A1", ["Question ID", "Model answer"])
key.write_row("A2", ["Q1", "Half"])
book.close()
