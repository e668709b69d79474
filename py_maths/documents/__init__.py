"""Tables, charts and figures, described once and rendered as text, HTML or XLSX."""
