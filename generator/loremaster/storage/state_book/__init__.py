"""A whole state as an Excel workbook, in both directions: for moving a game in or out."""
