name: Long fault test

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  faults:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        redis: ["7.0", "7.4", "8", valkey]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # A new seed each week; the report names it, so that a failure can be run again.
      - run: >-
          scripts/test -s tests/storage tests/faults/test_cluster.py tests/faults/test_storm.py
          --redis ${{ matrix.redis }} --faults 500 --fault-seed "$GITHUB_RUN_ID"

  monkey:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test tests/browser/test_monkey.py --monkey-steps 600 --monkey-seed "$GITHUB_RUN_ID"
