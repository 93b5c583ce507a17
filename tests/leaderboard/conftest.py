import pytest


@pytest.fixture
def site(empty_site):
    """Each test here gets an empty leaderboard, and no worker to post rows."""
    return empty_site
