"""The kinds of rule option, each able to check a value and to read one from a command line."""

from typing import Final, final

from dragontable._engine.quoting import listing, quote


class Option:
    def __init__(self, name: str, default: object, meaning: str) -> None:
        self.name: Final = name
        self.default: Final = default
        self.meaning: Final = meaning

    def checked(self, value: object) -> object:
        """A JSON-ready copy of the value. Raises ValueError, saying what is allowed."""
        raise NotImplementedError

    def from_text(self, text: str) -> object:
        """The value that a person means by the text, still to be checked."""
        raise NotImplementedError

    def example(self) -> str:
        """How a person would set this option on a command line."""
        raise NotImplementedError


@final
class Switch(Option):
    """On or off, and off unless asked for."""

    def __init__(self, name: str, meaning: str) -> None:
        super().__init__(name, False, meaning)

    def checked(self, value: object) -> object:
        if not isinstance(value, bool):
            raise ValueError(f"The option {self.name} is true or false, not {quote(value)}.")
        return value

    def from_text(self, text: str) -> object:
        if text in {"", "true", "yes", "on"}:
            return True
        return False if text in {"false", "no", "off"} else text

    def example(self) -> str:
        return self.name


@final
class Series(Option):
    """A fixed number of words from a list, repeats allowed."""

    def __init__(self, name: str, default: list[str], words: list[str], meaning: str) -> None:
        super().__init__(name, default, meaning)
        self._length: Final = len(default)
        self.words: Final = words

    def checked(self, value: object) -> object:
        if (
            not isinstance(value, list | tuple)
            or len(value) != self._length
            or not all(isinstance(word, str) and word in self.words for word in value)
        ):
            raise ValueError(
                f"The option {self.name} is a list of {self._length} out of "
                f"{listing(self.words)}, not {quote(value)}."
            )
        return list(value)

    def from_text(self, text: str) -> object:
        return text.replace(",", " ").split()

    def example(self) -> str:
        return f"{self.name}={','.join(self.words[-self._length :])}"
