"""Reads the stage's canvas, as a coarse mosaic of colours for each cell."""

MOSAICS = """async () => {
    await new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const canvas = document.querySelector("canvas");
    const ratio = canvas.width / canvas.clientWidth;
    const pen = new OffscreenCanvas(8, 8).getContext("2d", {willReadFrequently: true});
    pen.imageSmoothingQuality = "high";
    return slot.screen().cells.map(column => column.map(({x, y, width, height}) => {
        const side = Math.min(width, height) * 0.8;
        const box = [x + (width - side) / 2, y + (height - side) / 2, side, side];
        pen.drawImage(canvas, ...box.map(length => length * ratio), 0, 0, 8, 8);
        return [...pen.getImageData(0, 0, 8, 8).data].filter((_, index) => index % 4 < 3);
    }));
}"""

# Mean differences in a colour channel, out of 255. The reels are a little darker at their ends.
ALIKE = 10
UNLIKE = 14


def mosaics(page):
    """(col, row) → the colours in the middle of that cell."""
    columns = page.evaluate(MOSAICS)
    return {(col, row): cell for col, column in enumerate(columns) for row, cell in enumerate(column)}


def difference(one, other):
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) / len(one)


def assert_pixels_match(page, grid):
    """Cells look alike just where they hold the same symbol."""
    cells = mosaics(page)
    for (col, row), mosaic in cells.items():
        for (other_col, other_row), other in cells.items():
            names = (grid[col][row], grid[other_col][other_row])
            apart = difference(mosaic, other)
            assert apart < ALIKE if names[0] == names[1] else apart > UNLIKE, (names, apart)
