"""What all readers and writers of CSV and XLSX files share."""
