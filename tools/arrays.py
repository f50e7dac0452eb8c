"""Spanish and French: plain arrays of words, with no frequencies."""

import json
from pathlib import Path

from core.lexicon.draft import Draft, best_spellings
from core.lexicon.profiles import profile_for
from core.lexicon.ranking import tiers_by_length
from tools.labels import labelled
from tools.sources import CUSS, FRENCH, SPANISH, Sources

PACKAGES = {"es": SPANISH, "fr": FRENCH}


def build(sources: Sources, folder: Path) -> None:
    code = folder.name
    profile = profile_for(code)
    fold = profile.folding()
    entries = json.loads(sources.file(PACKAGES[code], "package/index.json"))
    written = [entry for entry in entries if entry.isalpha()]
    tiers = tiers_by_length(map(fold, written), profile.long_word)
    Draft(
        profile,
        "MIT: see the LICENSE files here",
        tiers,
        best_spellings(written, profile),
        labelled(f"{code}-blocked", fold, tiers),
        labelled(f"{code}-quiet", fold, tiers),
    ).write(folder)
    sources.copy_licence(PACKAGES[code], "package/license", folder)
    sources.copy_licence(CUSS, "package/license", folder)
