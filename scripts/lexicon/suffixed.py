"""Words made with a suffix. Spelling proposes a pair, and meaning must agree (plato, platicar)."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rapidfuzz.distance import Prefix

from droom.words.spelling import fold
from scripts.lexicon.morphynet import Pair
from scripts.lexicon.tree import WordTree

Rules = dict[str, set[str]]
"""For a suffix, the endings of the words that it is put on."""

_SHORTEST_STEM = 3
_PAIRS_THAT_MAKE_A_RULE = 4
_RAREST_BASE = 1e-7
_SHORTEST_STEM_OF_A_LEARNT_RULE = 5
# The weaker the other evidence, the nearer in meaning a pair must be.
_LIKENESS_IF_LISTED_AND_NOTED = 0.15
_LIKENESS_IF_NOTED = 0.5
_LIKENESS_IF_LISTED = {"en": 0.5, "de": 0.48, "fr": 0.55, "es": 0.55}
_LIKENESS_IF_LEARNT = 0.7


def add_derivations(tree: WordTree, listed: set[Pair]) -> None:
    """Join the `listed` pairs, those that differ as they do, and those of the noted suffixes.

    The noted suffixes are those that seldom change a word's meaning.
    """
    # All names are near in meaning (Paul, Paula), so that says nothing of two of them.
    listed = {pair for pair in listed if tree.words >= {*pair} and not tree.names >= {*pair}}
    lemmas = (tree.words - tree.lemmas.keys()).union(*listed, *tree.lemmas.values())
    learnt = _spelt_by(_learnt_rules(listed), lemmas - tree.names, tree)
    needed = {
        pair: _LIKENESS_IF_LEARNT
        for pair in learnt
        if _stem_length(pair) >= _SHORTEST_STEM_OF_A_LEARNT_RULE
    }
    needed |= dict.fromkeys(listed, _LIKENESS_IF_LISTED[tree.language])
    for base, word in _spelt_by(_noted_rules(tree), lemmas, tree):
        if (base, word) in listed or (word, base) in listed:
            needed[base, word] = _LIKENESS_IF_LISTED_AND_NOTED
        elif _stem_length((base, word)) >= _SHORTEST_STEM and word not in tree.names:
            needed[base, word] = _LIKENESS_IF_NOTED
    adjectival = tuple(tree.notes.get("adjective_suffixes", "").split())
    for (base, word), least in needed.items():
        is_compound = word in tree.only_nouns and word.endswith(adjectival)
        if is_compound or tree.is_another_word(word, base):
            continue
        if tree.likeness(base, word, as_verb=True) >= least:
            tree.derive(base, word)


def _stem_length(pair: Pair) -> int:
    return Prefix.similarity(fold(pair[0]), fold(pair[1]))


def _noted_rules(tree: WordTree) -> Rules:
    rules = defaultdict(set)
    for suffixes, endings in tree.notes.get("made_from", {}).items():
        for suffix in fold(suffixes).split():
            for ending in fold(endings).split():
                rules[suffix].add(ending.strip("-"))
                for changed, stem in tree.notes["stem_changes"].items():
                    rules[changed + suffix].add(stem + ending.strip("-"))
    return rules


def _learnt_rules(listed: set[Pair]) -> Rules:
    counts: Counter[tuple[str, str]] = Counter()
    for base, word in listed:
        stem = _stem_length((base, word))
        if stem >= _SHORTEST_STEM:
            counts[fold(word)[stem:], fold(base)[stem:]] += 1
    rules = defaultdict(set)
    for (suffix, ending), count in counts.items():
        if count >= _PAIRS_THAT_MAKE_A_RULE:
            rules[suffix].add(ending)
    return rules


def _spelt_by(rules: Rules, lemmas: set[str], tree: WordTree) -> Iterator[Pair]:
    bases = defaultdict(list)
    for lemma in lemmas:
        if tree.frequency[lemma] >= _RAREST_BASE:
            bases[fold(lemma)].append(lemma)
    for word in lemmas:
        folded = fold(word)
        for stem in range(2, len(folded)):
            for ending in rules.get(folded[stem:], ()):
                for base in bases.get(folded[:stem] + ending, ()):
                    # A German suffix may add an umlaut (Tanz, Tänzer) but takes none away.
                    if tree.language != "de" or base.isascii() or not word.isascii():
                        yield base, word
