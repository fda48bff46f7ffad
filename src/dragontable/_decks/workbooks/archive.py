"""The zip file of an .xlsx or .ods workbook."""

import io
import zipfile
from typing import Final

from dragontable._decks.workbooks import ods, xlsx
from dragontable._decks.workbooks.survey import MOST_UNPACKED, Survey, too_large, too_many_cells

_MOST_TAGS: Final = 2_000_000  # As many as real cells can have within the limit on size.
_READ: Final = (".xml", ".rels", "mimetype")


def surveyed(data: bytes) -> Survey:
    """It is packed anew, so that calamine sees only what has been surveyed."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [one for one in archive.infolist() if one.filename.lower().endswith(_READ)]
        # No member can be read past the size that it declares.
        if sum(member.file_size for member in members) > MOST_UNPACKED:
            raise too_large()
        parts = {member.filename: archive.read(member) for member in members}
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > _MOST_TAGS:
        raise too_many_cells()
    survey, file = Survey(), io.BytesIO()
    with zipfile.ZipFile(file, "w") as packed:
        for name, part in (ods if "content.xml" in parts else xlsx).surveyed(parts, survey):
            packed.writestr(name, part)
    survey.file = file.getvalue()
    return survey
