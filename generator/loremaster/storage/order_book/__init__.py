"""A turn's orders as an Excel workbook, in both directions."""
