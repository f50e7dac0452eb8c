"""English definitions: one gloss for each lemma and part of speech, linked to all its forms."""

import re
from collections.abc import Iterator
from pathlib import Path

from core.lexicon import files
from core.lexicon.draft import Draft
from tools.wordnet import PARTS_OF_SPEECH, Entry, WordNet


def write_definitions(wordnet: WordNet, draft: Draft, folder: Path) -> None:
    glosses = {}
    for (lemma, part), synsets in wordnet.senses.items():
        for s in synsets:
            if (
                lemma in s.lemmas
                and not s.offensive
                and lemma.upper() in draft.tiers
                and draft.blocked.isdisjoint(re.findall("[A-Z]+", (lemma + " " + s.gloss).upper()))
            ):
                glosses[lemma, part] = s.gloss.split('; "')[0]
                break
    numbers = {entry: n for n, entry in enumerate(sorted(glosses))}
    files.write_lines(folder / files.SENSES, ("\t".join([*e, glosses[e]]) for e in numbers))
    forms = {
        w: [
            numbers[l, p]
            for p in PARTS_OF_SPEECH.values()
            for l in dict.fromkeys(
                [*wordnet.irregular.get((w.lower(), p), []), w.lower(), w.lower().removesuffix("s")]
            )
            if (l, p) in numbers
        ]
        for w in draft.words()
    }
    files.write_lines(
        folder / files.FORMS, (w + "\t" + " ".join(map(str, n)) for w, n in forms.items() if n)
    )
