"""Builds the themes' two fonts from the originals in this folder. README.md describes those."""

import unicodedata
from collections import defaultdict
from pathlib import Path

from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
THEME = HERE / "../../godot_project/addons/arcade_kit/theme"
# Jersey's number, the font units in one of its pixels, and the result.
FACES = [(10, 75, "font.woff2"), (15, 50, "heading_font.woff2")]


class Face:
    """A font to add to. A shape is a set of pixels (x, y), where y = 0 stands on the baseline."""

    def __init__(self, path, pixel):
        # With the source's timestamp, the same originals give the same bytes.
        self.font = TTFont(path, recalcTimestamp=False)
        self.pixel = pixel

    def name_of(self, letter):
        return self.font.getBestCmap()[ord(letter)]

    def width_of(self, letter):
        return self.font["hmtx"][self.name_of(letter)][0] // self.pixel

    def shape_of(self, letter):
        glyphs = self.font.getGlyphSet()
        name = self.name_of(letter)
        box = self.font["glyf"][name]
        shape = set()
        for x in range(box.xMin // self.pixel, box.xMax // self.pixel):
            for y in range(box.yMin // self.pixel, box.yMax // self.pixel):
                pen = PointInsidePen(glyphs, ((x + 0.5) * self.pixel, (y + 0.5) * self.pixel))
                glyphs[name].draw(pen)
                if pen.getResult():
                    shape.add((x, y))
        return shape

    def assign(self, letter, name):
        if ord(letter) in self.font.getBestCmap():
            raise ValueError(f"the font already has {letter}")
        for table in self.font["cmap"].tables:
            table.cmap[ord(letter)] = name

    def add_glyph(self, letter, pen, advance):
        name = f"added{ord(letter):04X}"
        glyph = pen.glyph()
        glyph.recalcBounds(self.font["glyf"])
        self.font["glyf"][name] = glyph
        self.font.setGlyphOrder(self.font["glyf"].glyphOrder)
        self.font["hmtx"][name] = (advance, glyph.xMin)
        self.assign(letter, name)

    def add_shape(self, letter, shape, width):
        pen = TTGlyphPen(None)
        for contour in trace(shape):
            first, *others = [(x * self.pixel, y * self.pixel) for x, y in contour]
            pen.moveTo(first)
            for point in others:
                pen.lineTo(point)
            pen.closePath()
        self.add_glyph(letter, pen, width * self.pixel)


def trace(shape):
    """The corners of each contour. A square for each pixel would spoil Godot's text outlines."""
    edges = defaultdict(list)
    for x, y in sorted(shape):
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        neighbours = [(x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1)]
        for side, neighbour in enumerate(neighbours):
            if neighbour not in shape:
                edges[corners[side]].append(corners[(side + 1) % 4])
    for start in sorted(edges):
        while edges[start]:
            path = [start]
            while (point := edges[path[-1]].pop()) != start:
                path.append(point)
            around = zip(path[-1:] + path, path, path[1:] + path)
            yield [here for last, here, after in around if is_diagonal(last, after)]


def is_diagonal(one, other):
    return one[0] != other[0] and one[1] != other[1]


def read_blocks(path):
    """The words of each line, for each block between blank lines."""
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        yield [line.split() for line in block.splitlines() if not line.startswith(";")]


def add_subset(face, path):
    subset = TTFont(path)
    glyphs = subset.getGlyphSet()
    for code, name in sorted(subset.getBestCmap().items()):
        if code not in face.font.getBestCmap():
            outline = DecomposingRecordingPen(glyphs)
            glyphs[name].draw(outline)
            pen = TTGlyphPen(None)
            outline.replay(pen)
            face.add_glyph(chr(code), pen, glyphs[name].width)


def add_drawn(face, path):
    for letters, *rows in filter(None, read_blocks(path)):
        for column, letter in enumerate(letters, start=1):
            width = len(rows[0][column])
            shape = set()
            for row in rows:
                if len(row) != len(letters) + 1 or len(row[column]) != width:
                    raise ValueError(f"{path.name}: row {row[0]} of {letter} has another width")
                shape |= {(x, int(row[0]) - 1) for x, mark in enumerate(row[column]) if mark == "#"}
            face.add_shape(letter, shape, width)


def add_composed(face, path):
    for block in read_blocks(path):
        for words in block:
            letter, base, *accented = [read_letter(word) for word in words[::2]]
            if accented:
                add_accented(face, letter, base, *accented)
            else:
                face.assign(letter, face.name_of(base))


def read_letter(word):
    return chr(int(word[2:], 16)) if word.startswith("U+") else word


def add_accented(face, letter, base, model):
    plain_model = unicodedata.normalize("NFD", model)[0]
    accent = face.shape_of(model) - face.shape_of(plain_model)
    shift = (face.width_of(base) - face.width_of(model) + 1) // 2
    shape = face.shape_of(base) | {(x + shift, y) for x, y in accent}
    face.add_shape(letter, shape, face.width_of(base))


def rename(font, family):
    """A changed font should not pass for the original."""
    compact = family.replace(" ", "") + "-Regular"
    notices = (HERE / "OFL.txt").read_text(encoding="utf-8").split("\n\n")[0]
    names = {0: notices, 1: family, 3: compact, 4: f"{family} Regular", 6: compact}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)


def main():
    for number, pixel, result in FACES:
        face = Face(HERE / f"jersey-{number}-latin.woff2", pixel)
        add_subset(face, HERE / f"jersey-{number}-latin-ext.woff2")
        add_drawn(face, HERE / f"jersey-{number}-drawn.txt")
        add_composed(face, HERE / "composed.txt")
        rename(face.font, f"Arcade Jersey {number}")
        face.font["OS/2"].recalcUnicodeRanges(face.font)
        face.font["OS/2"].recalcCodePageRanges(face.font)
        face.font.save(THEME / result)
        print(f"Built {result}.")


if __name__ == "__main__":
    main()
