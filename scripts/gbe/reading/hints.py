"""Says what a label suggests. A hint starts a guess, which the contents must bear out.

A label counts only if every word in it is known. So "Mean" is a summary and "Mean Girls" is not.
"""

import re
import unicodedata
from enum import Enum

from gbe.reading.cells import RULES


class Hint(Enum):
    """Each with its words, in order of precedence: "Movie average" is a summary."""

    SUMMARY = "mean average avg median total subtotal sum std stdev sd deviation variance bias"
    NAME_OR_SUMMARY = "min max ave"
    COUNT = "count play click view purchase quantity qty listen"
    ITEM_FACT = "author director genre category runtime price imdb"
    BACKGROUND = (
        "age old gender sex occupation country zip income education year rank comment feedback"
        " why duration progress status finished ip latitude longitude point 所用时间 性别 年龄"
    )
    TIME = "timestamp time date datetime day"
    RATING = "rating rate star score value vote grade overall bewertung nota"
    ITEM = (
        "item movie film title book isbn asin product song track artist album game show"
        " anime joke restaurant business place recipe beer wine course iid sku"
        " filme pelicula libro livre buch titel titulo titre producto produto 电影"
    )
    USER = (
        "user username critic rater reviewer respondent participant person people student"
        " customer member viewer reader friend judge uid email mail usuario nutzer benutzer"
        " visitor cliente utilisateur kunde 用户"
    )
    NAME = "name firstname lastname surname nickname nom nombre vorname nachname 姓名"
    ID = "id index row unnamed number no nr num survey response key 序号"


FILLER = (
    "your you what is are how any other please enter of per by for and or in at full first last"
    " given family grand standard address code group level out to start end rated review"
    " release optional class dev all seen watch watched which did would it this e"
)
LONGEST_LABEL = 200
MOST = 0.5
HINTS = {word: hint for hint in Hint for word in hint.value.split()}
KNOWN = {*HINTS, *FILLER.split()}
PEOPLE = (Hint.USER, Hint.NAME)
FACTS = (Hint.BACKGROUND, Hint.ITEM_FACT)
NAMING = (Hint.NAME, Hint.USER, Hint.ITEM, Hint.ID)
SUMMARY_LABEL = re.compile(
    rf"(?i)(?:grand |overall )?(?:{Hint.SUMMARY.value.replace(' ', '|')}|count)s?:?"
)
TALLY = re.compile(r"(?i)(#|n|no|num|number)\.?( of)? (rating|response|vote|rater|seen|rated)s?")
TIME_HEADER = re.compile(RULES.time_header())
NUMBERED = re.compile(r"([^(]*?[^\W\d])[ _#-]*\d+")


def words(label: str) -> list[str]:
    """Split "userId", "USER_ID" and "usérid" alike. A remark in brackets does not count."""
    text = re.sub(r"(?<=.)\(.*\)|['’]s\b|[\u0300-\u036f]", "", unicodedata.normalize("NFKD", label))
    found: list[str] = []
    for word in re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).casefold()):
        stem = None if word in KNOWN else re.fullmatch("(.+?)(?:(id|name|title)|s)", word)
        found += filter(None, stem.groups()) if stem and stem[1] in KNOWN else [word]
    return found


def hint(label: str) -> Hint | None:
    if len(label) > LONGEST_LABEL or re.search(r"\[\d+\]", label):
        return None
    if label == "#" or re.fullmatch(r"Unnamed: \d+|__index_level_\d+__", label):
        return Hint.ID
    if TALLY.fullmatch(label):
        return Hint.SUMMARY
    parts = words(label)
    if TIME_HEADER.fullmatch("".join(parts)):
        return Hint.TIME
    hints = [HINTS[word] for word in parts if word in HINTS]
    if not KNOWN.issuperset(parts):
        return Hint.ID if parts[-1] == "id" else None
    # "Movie 3" and "User 7" name one of many. "Rating 1-5" does not.
    if not hints or (NUMBERED.fullmatch(label) and hints[0] in NAMING):
        return None
    if {Hint.RATING, Hint.ID} <= set(hints):
        return Hint.ID
    if {Hint.USER, Hint.ITEM} == set(hints):
        return hints[0]  # In a corner such as "User / Movie", the rows come first.
    return min(hints, key=list(Hint).index)


def kind_of(names: list[str]) -> Hint | None:
    """Say what most of the names plainly are, as with "User 1" or "Alien (1979)"."""
    kinds = [_kind(name) for name in names]
    return next((k for k in (Hint.USER, Hint.ITEM) if kinds.count(k) > MOST * len(kinds)), None)


def _kind(name: str) -> Hint | None:
    if numbered := NUMBERED.fullmatch(name[:LONGEST_LABEL]):
        return hint(numbered[1])
    return Hint.ITEM if re.search(r"\((19|20)\d\d\)$", name) else None
