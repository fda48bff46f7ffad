"""Going through XML without keeping it."""

from xml.parsers import expat


class XmlWalk:
    """A subclass is told of each tag. Names have no prefix, since a writer may choose any."""

    def __init__(self) -> None:
        self._parser = expat.ParserCreate()

    @property
    def offset(self) -> int:
        """Where the present tag begins. For the end of an empty element, where that ends."""
        return self._parser.CurrentByteIndex

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        raise NotImplementedError

    def end(self, tag: str) -> None:
        raise NotImplementedError

    def text(self, text: str) -> None:
        raise NotImplementedError

    def walk(self, xml: bytes) -> None:
        parser, start, end = self._parser, self.start, self.end
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, given: start(tag.rpartition(":")[2], given)
        parser.EndElementHandler = lambda tag: end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self.text
        parser.EntityDeclHandler = _refuse_entity
        parser.Parse(xml, True)


def _refuse_entity(*_: object) -> None:
    raise ValueError("No workbook declares entities, which could make it of any size.")
