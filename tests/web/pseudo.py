"""A made-up language with no Latin letters, in which any English that is left stands out."""

import re
import string
from gettext import NullTranslations
from html.parser import HTMLParser

from advisor.game.position import OPPONENTS
from advisor.game.rules import MEANINGS, PRESETS
from solver.messages import Language

_CYRILLIC = {ord(letter): 0x410 + place for place, letter in enumerate(string.ascii_letters)}
SHOWN_ATTRIBUTES = ("aria-label", "placeholder", "title", "alt")
# What is the same in any language: quoted input, files, rules as they are typed, cards and the made-up names.
VERBATIM = re.compile(
    r"(?<!\w)'[^']*'|: ([a-z]+, )+[a-z]+\."  # the second is a list of words to type
    r"|“[^”]*”|\S+\.(deal|score|json|csv)|rummy-advise|<marquee>|\b(JK|Me|Bot\d+|P\d+|true|false)\b"
    r"|\b(10|[2-9AJQK])+[SHDCshdc]\b|\b("
    + "|".join(key for key in (*MEANINGS, *PRESETS, *OPPONENTS) if key != "points")
    + r")\b"
)


class PseudoCatalogue(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(str(message))
        return re.sub(
            r"(\{[^}]*\})|[A-Za-z]{2,}", lambda found: found[1] or found[0].translate(_CYRILLIC), message
        )

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


class Pseudo(Language):
    code = "xx"

    def __init__(self):
        self.catalogue = PseudoCatalogue()

    def listing(self, items, last):
        return " & ".join(items)

    def day(self, day):
        return f"{day:%d.%m.%Y}"


class _Shown(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.is_typed = [], False
        self.feed(re.sub(r"</?b\b[^>]*>", "", html))  # which only colours a card

    def handle_starttag(self, kind, pairs):
        tag = dict(pairs)
        self.is_typed = tag.get("translate") == "no" or (kind == "textarea" and "readonly" not in tag)
        if not self.is_typed:
            self.texts += [tag[name] for name in SHOWN_ATTRIBUTES if tag.get(name)]

    def handle_endtag(self, kind):
        self.is_typed = False

    def handle_data(self, text):
        self.texts += [] if self.is_typed else [text]


def english_in(html):
    """Each piece of the page's text that still has a word in Latin letters."""
    texts = (" ".join(text.split()) for text in _Shown(html).texts)
    return {text for text in texts if re.search("[A-Za-z]{2,}", VERBATIM.sub("", text))}
