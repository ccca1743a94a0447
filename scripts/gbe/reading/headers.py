"""Says what a column's header suggests that it holds.

A header counts only if every word in it is known. So "Mean" is a summary and "Mean Girls" is not.
"""

import re
import unicodedata
from enum import StrEnum
from functools import cache

from gbe.reading.cells import TIME_HEADER


class Hint(StrEnum):
    """In order of precedence: "Movie average" is a summary, and "User rating" a rating."""

    SUMMARY = "summary"
    EXTREME = "extreme"
    BACKGROUND = "background"
    TIME = "time"
    RATING = "rating"
    ITEM = "item"
    USER = "user"
    NAME = "name"
    NUMBER = "number"


VOCABULARY = {
    Hint.SUMMARY: "mean average avg ave median total subtotal sum count std stdev sd"
    " deviation variance bias mittelwert durchschnitt summe gesamt moyenne promedio",
    Hint.EXTREME: "min max minimum maximum",
    Hint.BACKGROUND: "age old gender sex occupation country city zip zipcode postcode postal"
    " income education major year genre comment note remark feedback duration runtime"
    " progress status finished ip phone"
    " latitude longitude consent point rank gpa sibling imdb",
    Hint.TIME: "timestamp time date datetime day",
    Hint.RATING: "rating rate star score value vote grade overall bewertung nota",
    Hint.ITEM: "item movie film title book isbn asin product song track artist album game show"
    " anime joke restaurant business place recipe beer wine course iid",
    Hint.USER: "user username critic rater reviewer respondent participant person people student"
    " customer member viewer reader friend subject judge player uid email mail nutzer benutzer",
    Hint.NAME: "name firstname lastname surname nickname nom nombre vorname nachname",
    Hint.NUMBER: "id index row unnamed number no nr num survey response entry key",
}
FILLER = (
    "your you what is are how any other additional please enter of per by for and or in at full"
    " first last given family grand standard column col address code range group level out to"
    " start end completion modified created submitted updated rated review release second optional"
    " class dev all seen watch watched which did would it this quiz collector custom data type"
)
HINTS = {word: hint for hint, words in VOCABULARY.items() for word in words.split()}
LABEL_HINTS = (Hint.NAME, Hint.USER, Hint.ITEM, Hint.NUMBER)
# Background words that are also the names of films, songs and places.
TITLE_WORDS = {"old", "rank", "country", "city", "phone", "point", "note", "major", "sibling"}
COUNT = re.compile(
    r"(#|n|no|num|number)\.?( of)? (rating|response|vote|rater|seen|rated)s?|responses"
)
KNOWN = set(HINTS) | set(FILLER.split())


def words(header: str) -> list[str]:
    """Split "userId", "USER_ID" and "userid" alike. A remark in brackets does not count."""
    text = re.sub(r"(?<=.)\(.*\)|['’]s\b", " ", unicodedata.normalize("NFKC", header))
    found = []
    for word in re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).casefold()):
        stem = re.fullmatch("(.+?)(id|name|title|s)", word)
        if word not in KNOWN and stem and stem[1] in KNOWN:
            found += [stem[1]] if stem[2] == "s" else [stem[1], stem[2]]
        elif word != "e":  # e-mail
            found.append(word)
    return found


def may_be_title(header: str) -> bool:
    """Whether a header that suggests background could as well name an item, as "Old" does."""
    parts = words(header)
    is_bare = hint(header) is Hint.BACKGROUND and all(word in HINTS for word in parts)
    background = [word for word in parts if HINTS.get(word) is Hint.BACKGROUND]
    return is_bare and (len(background) > 1 or TITLE_WORDS.issuperset(parts))


@cache
def hint(header: str) -> Hint | None:
    if header == "#" or re.fullmatch(r"Unnamed: \d+|__index_level_\d+__", header):
        return Hint.NUMBER
    if COUNT.fullmatch(header.casefold()):
        return Hint.SUMMARY
    parts = words(header)
    if re.fullmatch(TIME_HEADER, "".join(parts)):
        return Hint.TIME
    hints = [HINTS[word] for word in parts if word in HINTS]
    # "Movie 3" and "User 7" name one of many. "Rating 1-5" does not.
    is_numbered = (
        re.search(r"^[^(]*?[^\W\d][ _#]*\d+$", header)
        and Hint.RATING not in hints[:1]
        and "of" not in parts
    )
    if not hints or is_numbered or not KNOWN.issuperset(parts):
        return None
    if Hint.RATING in hints and Hint.NUMBER in hints:
        return Hint.NUMBER
    if {Hint.USER, Hint.ITEM} == set(hints):
        return hints[0]  # In a corner such as "User / Movie", the rows come first.
    return min(hints, key=list(Hint).index)
