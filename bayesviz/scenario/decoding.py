"""Bytes to text, for data files and scenario files alike."""

from typing import NamedTuple

from bayesviz.exact import quoted

# The encodings to offer in a list. `decode` takes any other that Python knows.
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "windows-1252": "Western European (Windows-1252)",
    "macroman": "Western European (Mac Roman)",
    "cp850": "Western European (DOS)",
    "windows-1250": "Central European (Windows-1250)",
    "windows-1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "windows-1253": "Greek (Windows-1253)",
    "windows-1254": "Turkish (Windows-1254)",
    "windows-1255": "Hebrew (Windows-1255)",
    "windows-1256": "Arabic (Windows-1256)",
    "windows-1257": "Baltic (Windows-1257)",
    "windows-1258": "Vietnamese (Windows-1258)",
    "cp874": "Thai (Windows-874)",
    "gb18030": "Chinese, simplified (GB18030, GBK)",
    "big5": "Chinese, traditional (Big5)",
    "cp932": "Japanese (Shift JIS)",
    "euc-jp": "Japanese (EUC-JP)",
    "cp949": "Korean (EUC-KR)",
}


class Decoded(NamedTuple):
    text: str
    encoding: str  # in lower case


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """A file's text, in the encoding given or else the likeliest one.

    >>> decode("Köln".encode("utf-16"))
    Decoded(text='Köln', encoding='utf-16')
    """
    import chardet  # slow to load

    era, size = chardet.EncodingEra.MODERN_WEB, len(data) or 1
    encoding = encoding or chardet.detect(data, encoding_era=era, prefer_superset=True, max_bytes=size)["encoding"]
    if not encoding:
        raise ValueError("The file is not plain text.")
    try:
        return Decoded(data.decode(encoding).removeprefix("\ufeff"), encoding.lower())
    except (LookupError, TypeError):
        raise ValueError(f"{quoted(encoding)} is not a known encoding, such as utf-8 or windows-1252.") from None
    except UnicodeError:
        raise ValueError(f"The file is not text in the encoding {quoted(encoding)}: choose another.") from None
