import pytest

from core.lexicon import Languages


@pytest.fixture(scope="package")
def bundled():
    return Languages()


@pytest.fixture(scope="package")
def english(bundled):
    return bundled.get("en")
