"""A whole state as an Excel workbook, in both directions."""
