"""The languages, and their gettext catalogues. docs/translating.md describes the format."""

import gettext
import io
from collections.abc import Sequence
from functools import cache
from typing import Final, Self

from dragontable._engine.messages import Phrase
from dragontable._engine.quoting import listing
from dragontable._engine.wording import AND
from dragontable._text.catalogue_files import compiled_catalogue, page_texts_in

ENGLISH: Final = "en"
LANGUAGES: Final = {ENGLISH: "English", "de": "Deutsch", "fr": "Français"}


class Word(str):
    """A word with named forms, which a template picks as in `{card:acc}`."""

    forms: dict[str, str]

    def __new__(cls, plain: str, forms: dict[str, str] | None = None) -> Self:
        word = super().__new__(cls, plain)
        word.forms = forms or {}
        return word

    def __format__(self, form: str) -> str:
        return self.forms.get(form, str(self))


class Language:
    def __init__(self, code: str) -> None:
        self.code: Final = code
        self._translations: Final = (
            gettext.NullTranslations()
            if code == ENGLISH
            else gettext.GNUTranslations(io.BytesIO(compiled_catalogue(code)))
        )

    def template(self, phrase: Phrase, count: int = 1) -> str:
        if phrase.plural:
            return self._translations.npgettext(phrase.key, phrase.english, phrase.plural, count)
        return self._translations.pgettext(phrase.key, phrase.english)

    def word(self, phrase: Phrase, **arguments: object) -> Word:
        """From a translation such as `rot|f=rote|n=rotes`."""
        plain, *others = self.template(phrase).split("|")
        forms = dict(other.split("=", 1) for other in others)
        return Word(
            plain.format_map(arguments),
            {name: form.format_map(arguments) for name, form in forms.items()},
        )

    def listing(self, words: Sequence[str]) -> Word:
        """ "A, b and c", in every form that one of the words has."""
        conjunction = self.template(AND)
        names = {name for word in words if isinstance(word, Word) for name in word.forms}
        forms = {name: [_in_form(word, name) for word in words] for name in names}
        return Word(
            listing([str(word) for word in words], conjunction),
            {name: listing(inflected, conjunction) for name, inflected in forms.items()},
        )

    def page_texts(self) -> dict[str, str | list[str]]:
        """All the page's own texts, by their English."""
        return {} if self.code == ENGLISH else page_texts_in(self.code)


def _in_form(word: str, name: str) -> str:
    return format(word, name) if isinstance(word, Word) else word


@cache
def _language(code: str) -> Language:
    return Language(code)


def find_language(code: str | None) -> Language:
    """English stands in for a language that we lack."""
    return _language(code if code in LANGUAGES else ENGLISH)
