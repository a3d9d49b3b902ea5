"""French, German and Spanish word families, from lists of lemmas and tables of suffixes."""

from collections.abc import Iterator

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict

from droom.games.droll.words.spelling import fold, lower_case
from scripts.lexicon.tree import WordTree, language_notes

_RAREST_WORD = 5e-8
_RAREST_BASE = 2e-7
_RAREST_SHORT_BASE = 2e-6
_RAREST_NAME = 1.5e-6
# A word is seldom made from one that is much rarer than itself (Mutter, Mutt).
_MOST_TIMES_COMMONER_THAN_BASE = 12
_SHORTEST_STEM = 3
_LETTERS_OF_A_TELLING_SUFFIX = 3


def suffixed_tree(language: str) -> WordTree:
    notes = language_notes(language)
    tree = WordTree(notes)
    frequency = {
        lower_case(word): share for word, share in reversed(get_frequency_dict(language).items())
    }
    lemma_of = _lemmas(language, frequency)
    tree.words |= {*lemma_of, *lemma_of.values()}
    for form, lemma in sorted(lemma_of.items()):
        tree.derive(form, lemma)

    lemmas = sorted(set(lemma_of.values()), key=lambda lemma: (frequency.get(lemma, 0), lemma))
    bases: dict[str, list[str]] = {}
    for lemma in lemmas:
        if frequency.get(lemma, 0) >= (_RAREST_BASE if len(lemma) > 4 else _RAREST_SHORT_BASE):
            bases.setdefault(fold(lemma), []).insert(0, lemma)
    rules = [
        (suffix, [ending.strip("-") for ending in endings.split()])
        for suffixes, endings in notes["suffixes"].items()
        for suffix in suffixes.casefold().split()
    ]
    for lemma in lemmas:
        least = frequency.get(lemma, 0) / _MOST_TIMES_COMMONER_THAN_BASE
        for spelling in _base_spellings(lemma, rules, notes["stem_changes"]):
            for base in _accented(spelling, bases.get(fold(spelling), []), language):
                if frequency[base] >= least:
                    tree.derive(lemma, base)
    return tree


def _lemmas(language: str, frequency: dict[str, float]) -> dict[str, str]:
    """Map each lower-case form in use to its lemma."""
    dictionary = DefaultDictionaryFactory().get_dictionary(language)
    lemma_of = {}
    # Later entries win. Themes are mostly nouns, which only German writes with a capital.
    for form in sorted(dictionary, key=lambda form: form.istitle() == (language == "de")):
        word, lemma = lower_case(form), lower_case(dictionary[form])
        if word.isalpha() and lemma.isalpha() and frequency.get(word, 0) >= _RAREST_WORD:
            lemma_of[word] = lemma
    # The dictionaries lack many names, of countries above all.
    spelt = set(map(fold, lemma_of))
    for word in sorted(frequency, key=frequency.__getitem__, reverse=True):
        if frequency[word] >= _RAREST_NAME and word.isalpha() and fold(word) not in spelt:
            lemma_of[word] = word
            spelt.add(fold(word))
    return lemma_of


def _accented(spelling: str, candidates: list[str], language: str) -> list[str]:
    """Suffixes move accents, so failing an exact match take the commonest word."""
    if spelling in candidates:
        return [spelling]
    # A German suffix may add an umlaut (Tanz, Tänzer) but takes none away (Küche, Kuchen).
    return [word for word in candidates if word.isascii() or language != "de"][:1]


def _base_spellings(
    word: str, rules: list[tuple[str, list[str]]], stem_changes: dict[str, str]
) -> Iterator[str]:
    for suffix, endings in rules:
        stem = word.removesuffix(suffix)
        shortest = _SHORTEST_STEM + (len(suffix) < _LETTERS_OF_A_TELLING_SUFFIX)
        if stem == word or len(stem) < shortest:
            continue
        changed = [
            stem.removesuffix(old) + new for old, new in stem_changes.items() if stem.endswith(old)
        ]
        yield from (each + ending for each in (stem, *changed) for ending in endings)
