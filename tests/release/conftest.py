import pytest

from tests.support.release import Release


@pytest.fixture(scope="session")
def release():
    return Release()
