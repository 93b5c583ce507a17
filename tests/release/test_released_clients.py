"""The release's own tests, with its own test client and its own page, against today's server.

Their pytest process imports the release. The nodes and workers that it starts, by the release's
command lines, import this checkout. Leave a test out only where it pins something that was never
promised, or a wrong result.
"""

import re
import subprocess
import sys

import pytest

from tests.support.release import ROOT, without_coverage

PLUGINS = ROOT / "tests/release/plugins"
CASES = {
    "clients": [
        "tests/rooms/test_actions.py",
        "tests/rooms/test_seats.py",
        "tests/app/test_http.py",
    ],
    "page": [
        "tests/browser/test_rounds.py::test_two_friends_join_see_each_others_pull_resign_and_rematch",
        "tests/browser/test_rounds.py::test_a_run_is_banked_left_taken_up_elsewhere_and_lost",
    ],
}
LEFT_OUT = [
    # These hold a `bad_map` failure to two fields, though the release says that fields may be added.
    "tests/app/test_http.py::test_a_failure_names_its_cause[/api/rooms size]",
    "tests/app/test_http.py::test_a_failure_names_its_cause[/api/maps/check stray comma]",
]


# One click on the release's set-up page needs about 4 s of CPU, for its thumbnails and Chromium's own
# toolbar, and the release's tests allow 15 s. Beside other tests they would not always get that much.
@pytest.mark.parametrize("case", ["clients", pytest.param("page", marks=pytest.mark.alone)])
def test_what_was_released_works_with_todays_server(release, tmp_path, case):
    options = {"cwd": release.folder, "capture_output": True, "text": True}
    options["env"] = without_coverage() | {
        "PUNBALL_CLIENT_DIR": str(release.page),
        "PYTEST_ADDOPTS": "",
    }
    where = subprocess.run(
        [sys.executable, "-P", "-c", "import punball; print(punball)"], **options
    )
    assert str(ROOT) in where.stdout

    pytest_options = ["-q", "-o", f"pythonpath=. .dev {PLUGINS}", "-p", "ignore_added_fields"]
    pytest_options += ["-p", "no:schemathesis", f"--basetemp={tmp_path / 'run'}"]
    pytest_options += [f"--deselect={test}" for test in LEFT_OUT]
    ran = subprocess.run([sys.executable, "-m", "pytest", *pytest_options, *CASES[case]], **options)
    assert ran.returncode == 0, ran.stdout
    assert int(re.search(r"(\d+) passed", ran.stdout)[1]) >= len(CASES[case])
