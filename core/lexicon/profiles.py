"""The rules that a language code stands for."""

import tomllib
from pathlib import Path

from core.lexicon.manifest import Profile

PROFILES = Path(__file__).with_name("profiles.toml")


def base_code(code: str) -> str:
    return code.partition("-")[0]


def profile_for(code: str) -> Profile:
    tables = tomllib.loads(PROFILES.read_text("utf-8"))
    default, own = tables["default"], tables.get(base_code(code), {})
    fields = default | own | {"replace": default["replace"] | own.get("replace", {})}
    if "name" not in own:
        fields["name"] = code
    elif code != base_code(code):
        fields["name"] = f"{own['name']} ({code})"
    return Profile.model_validate(fields)
