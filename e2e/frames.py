"""Scripts that spare a page the drawing that its test does not look at."""

STOP_PAINTING = """() => {
    for (const {prototype} of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
        for (const name of ["drawImage", "fill", "fillRect", "fillText", "stroke", "strokeText"])
            prototype[name] = () => {};
}"""
"""For a test of the controls' layout alone. Each size and language has the art painted again, in software."""

_STEADY_FRAMES = """ms => {
    const request = requestAnimationFrame.bind(window);
    let [now, latest] = [performance.now(), null];
    performance.now = () => now;
    window.requestAnimationFrame = callback => request(frame => {
        if (frame !== latest) [now, latest] = [now + ms, frame];
        callback(now);
    });
}"""


def steady_frames(ms):
    """A script after which every frame moves the live clock this far, however busy the machine is."""
    return f"({_STEADY_FRAMES})({ms})"
