import shutil
from pathlib import Path

import pytest

from tests.support.webdriver import LAUNCHERS, Visitor

PICTURES = Path(__file__).parent.parent.parent / "dist/browsers"


def pytest_addoption(parser):
    parser.addoption("--outage", action="store_true", help="also sit through a long outage")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--outage"):
        items[:] = [item for item in items if item.path.name != "test_outage.py"]


@pytest.fixture(params=LAUNCHERS)
def visitor(request, tmp_path):
    """Leaves a screenshot of wherever the test ended. An error that the page throws fails it."""
    folder = PICTURES / request.param / request.node.originalname
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with LAUNCHERS[request.param](tmp_path) as driver:
        visitor = Visitor(driver, tmp_path, folder)
        yield visitor
        visitor.screenshot("end")
        visitor.check_errors()
