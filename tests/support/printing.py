"""The PDF that Chromium makes of the print screen, measured in millimetres with poppler."""

import io
import itertools
import re
import shutil
import subprocess

import numpy as np
from PIL import Image

from support.browsing import skip_or_fail

DOTS = 10  # To a millimetre.
_POINT = 25.4 / 72


class Pdf:
    """Pages are numbered from 1."""

    def __init__(self, page):
        if not shutil.which("pdftoppm"):
            skip_or_fail("poppler", "install poppler-utils")
        page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        # Background graphics are off, as they are in a print window at first.
        self.data = page.pdf(prefer_css_page_size=True, print_background=False)
        info = self._run("pdfinfo", "-").decode()
        self.pages = int(re.search(r"Pages: +(\d+)", info)[1])
        points = re.search(r"Page size: +([\d.]+) x ([\d.]+)", info).groups()
        self.size = tuple(float(length) * _POINT for length in points)

    def _run(self, *command):
        return subprocess.run(command, input=self.data, capture_output=True, check=True).stdout

    def text(self):
        return " ".join(self._run("pdftotext", "-raw", "-", "-").decode().split())

    def words(self, number):
        """The middle of each, by its text."""
        page = self._run("pdftotext", "-bbox", "-f", f"{number}", "-l", f"{number}", "-", "-")
        found = re.findall(r'xMin="(.+)" yMin="(.+)" xMax="(.+)" yMax="(.+)">(.+)<', page.decode())
        return {word: np.array(box, float).reshape(2, 2).mean(0) * _POINT for *box, word in found}

    def picture(self, number, dots=DOTS):
        pages = ["-f", f"{number}", "-l", f"{number}"]
        drawn = self._run("pdftoppm", "-r", f"{dots * 25.4}", *pages, "-")
        return np.asarray(Image.open(io.BytesIO(drawn))).astype(np.int16)

    def ink(self):
        """The mean of cyan, magenta and yellow, in pages that are wholly black."""
        return sum(1 - self.picture(n + 1, dots=2).mean() / 255 for n in range(self.pages))


def _middles(darkness):
    """Of each run of dark dots."""
    [dark] = np.nonzero(darkness > 40)
    runs = np.split(dark, np.nonzero(np.diff(dark) > 1)[0] + 1)
    return [float(np.average(run + 0.5, weights=darkness[run])) / DOTS for run in runs]


def cuts(picture):
    """Where the marks above the pieces are, and those to their right."""
    darkness = 255 - picture.max(axis=2)
    rows, _ = np.nonzero(darkness > 128)
    across = _middles(darkness[rows.min() + DOTS // 2])
    on_marks, past_marks = (darkness[:, round((across[-1] + far) * DOTS)] for far in (3, 5))
    # The ruler may cross both places, and no mark does.
    return across, _middles(np.where(past_marks > 0, 0, on_marks))


def pieces(picture):
    """Left, top, right and bottom of each, by the cut marks alone."""
    across, down = (
        [pair for pair in itertools.pairwise(marks) if pair[1] - pair[0] > 20]
        for marks in cuts(picture)
    )
    return [(left, top, right, bottom) for top, bottom in down for left, right in across]


def cut_out(picture, box):
    left, top, right, bottom = box
    width, height = round(right - left) * DOTS, round(bottom - top) * DOTS
    return picture[round(top * DOTS) :, round(left * DOTS) :][:height, :width]


def colour_at(picture, x, y):
    return tuple(picture[round(y * DOTS), round(x * DOTS)])


def ruler(picture):
    """The length of the longest straight line in the caption, at the foot or at the side."""
    dark = picture.max(axis=2) < 128
    lines = [*dark[-11 * DOTS :], *dark[:, : 11 * DOTS].T]
    runs = (run for line in lines for run in re.findall(b"\x01+", line.tobytes()))
    return max(map(len, runs)) / DOTS
