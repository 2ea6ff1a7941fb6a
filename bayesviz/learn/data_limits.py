"""The limits on the size of data."""

MOST_BYTES = 40 * 10**6
MOST_UNPACKED_BYTES = 200 * 10**6
MOST_ROWS = 200_000
MOST_FILES = 200_000  # in an archive
MOST_COLUMNS = 10_000
MOST_CELLS = 20_000_000
MOST_NESTING = 20  # of JSON
LONGEST_PREFIX = 200  # characters, that a JSON record puts before each name inside it
MOST_CASES = 999_999_999  # that frequencies add up to; NumPy draws from no more
MOST_CLASSES = 50
MOST_COUNTS = 20_000_000  # different words or values, times classes
MOST_WORDS_EXPLAINED = 20_000


def at_most_bytes(limit: int, found: int, what: str) -> None:
    if found > limit:
        raise ValueError(f"{what} is too big: the limit is {limit // 10**6} MB.")
