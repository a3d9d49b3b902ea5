"""Which words and names there are, and which are only forms or spellings of others."""

import re
from collections import defaultdict
from itertools import combinations, product

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from droom.words.slips import respelt
from droom.words.spelling import fold, lower_case
from scripts.lexicon.morphynet import Pair
from scripts.lexicon.tree import WordTree

_RAREST_WORD = 5e-8
_RAREST_NAME = 2e-7
_RAREST_WORD_WITHOUT_A_DICTIONARY = 1.5e-6
_LONGEST_RARE_NAME = 9
_TIMES_COMMONER_THAN_ITS_MISSPELLING = 8
_NEARNESS_OF_SPELLINGS = 0.65
_LIKENESS_OF_A_FORM = 0.45
_LEAST_LIKENESS_OF_A_PLURAL = 0.1
# Only the endings that seldom make anything but a plural, or a Spanish reflexive verb.
_PLURALS = {
    "en": ["(...+)s"],
    "fr": ["(...+)s", "(..+u)x"],
    "de": ["(..+e)n", "(..+[aiouy])s"],
    "es": ["(..+[aeiouáéíóú])s", "(..+[^aeiou])es", "(..+[aei]r)se"],
}


def add_lemmas(tree: WordTree, listed: set[Pair]) -> None:
    """Add the forms in use that Simplemma's dictionary or the `listed` pairs have."""
    dictionary = DefaultDictionaryFactory().get_dictionary(tree.language)
    lemma_of = {}
    # Later entries win. Themes are mostly nouns, which only German writes with a capital.
    for form in sorted(dictionary, key=lambda form: form.istitle() == (tree.language == "de")):
        word = lower_case(form)
        if word.isalpha() and tree.frequency.get(word, 0) >= _RAREST_WORD:
            lemma_of[word] = lower_case(dictionary[form])
    lemmas = set(lemma_of.values())
    tree.names -= {lower_case(lemma) for lemma in dictionary.values() if lemma.islower()}
    if tree.language == "de":
        small = {lower_case(lemma) for lemma in dictionary.values() if lemma.islower()}
        tree.verbs = {word for word in small if word.endswith("en")}
        tree.nouns = {lower_case(lemma) for lemma in dictionary.values() if lemma.istitle()}
        tree.only_nouns = tree.nouns - small
    for form, lemma in lemma_of.items():
        if lemma.isalpha():
            tree.words |= {form, lemma}
            # A form with forms of its own may be another word (Pass, passen).
            is_sure = form not in lemmas or tree.likeness(form, lemma) >= _LIKENESS_OF_A_FORM
            is_apart = form in tree.verbs and tree.is_another_word(form, lemma)
            if form != lemma and is_sure and not is_apart:
                tree.inflect(form, lemma)
    tree.words |= {word for pair in listed for word in pair if tree.frequency[word] >= _RAREST_WORD}
    _add_plurals(tree, tree.words)


def add_names(tree: WordTree) -> None:
    """Add what is in use but in no dictionary, so that Wario is no slip for Mario."""
    language = tree.language
    spelt = set(map(fold, tree.words))
    commonest: dict[str, float] = defaultdict(float)
    for word in tree.words:
        heard = respelt(word, language)
        commonest[heard] = max(commonest[heard], tree.frequency[word])
    names = set()
    for word, share in sorted(tree.frequency.items(), key=lambda item: (-item[1], item[0])):
        if share < _RAREST_NAME:
            break
        is_name = word in tree.meanings.capitalised and len(word) <= _LONGEST_RARE_NAME
        is_common = language != "en" and share >= _RAREST_WORD_WITHOUT_A_DICTIONARY
        typed = {fold(word), re.sub("(?<=[aou])e", "", word) if language == "de" else word}
        if not (is_name or is_common) or not word.isalpha() or not spelt.isdisjoint(typed):
            continue
        swapped = (
            word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(2, len(word) - 1)
        )
        meant = max(
            [commonest[respelt(word, language)], *(tree.frequency.get(w, 0) for w in swapped)]
        )
        if meant < _TIMES_COMMONER_THAN_ITS_MISSPELLING * share:
            names.add(word)
            spelt.add(fold(word))
    tree.words |= names
    tree.names |= names
    _add_plurals(tree, names)


def add_spellings(tree: WordTree) -> None:
    """Join words that sound and mean the same (Delfin, Delphin)."""
    alike = defaultdict(list)
    for word in sorted(tree.words - tree.lemmas.keys(), key=lambda w: (tree.frequency[w], w)):
        if len(word) > 4:
            alike[respelt(word, tree.language)].append(word)
    for words in alike.values():
        for rarer, commoner in combinations(words, 2):
            if (tree.meanings.nearness(rarer, commoner) or 0) >= _NEARNESS_OF_SPELLINGS:
                tree.inflect(rarer, commoner)


def _add_plurals(tree: WordTree, words: set[str]) -> None:
    """A dictionary gives a form one lemma, though it may also be the plural of another."""
    singulars = defaultdict(list)
    for word in tree.words - tree.lemmas.keys():
        singulars[word].append(word)
        # A Spanish plural may drop the last accent (ratón, ratones).
        if tree.language == "es" and re.search("[áéíóú][ns]$", word):
            singulars[word[:-2] + fold(word[-2:])].append(word)
    for word, plural in product(words, _PLURALS[tree.language]):
        found = re.fullmatch(plural, word)
        for singular in singulars.get(found[1], ()) if found else ():
            is_alike = tree.likeness(word, singular) >= _LEAST_LIKENESS_OF_A_PLURAL
            if is_alike and not tree.is_another_word(word, singular):
                tree.inflect(word, singular, surely=True)
