"""The PAR sheet and the simulation report: each is described once, then rendered as text, HTML or XLSX."""
