"""The PAR workbook: all that is needed to rebuild a game and to check its figures."""
