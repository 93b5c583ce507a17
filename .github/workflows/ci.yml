name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: requirements/*.txt
      - run: scripts/test

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/lowest

  other-browsers:
    runs-on: ubuntu-latest
    # Ubuntu has no firefox-esr package.
    container: python:3.11-bookworm
    timeout-minutes: 20
    env:
      # Firefox refuses to run as root in a home folder that another user owns, as GitHub's is.
      HOME: /root
    steps:
      - uses: actions/checkout@v5
      - run: scripts/browsers
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: other-browsers
          path: dist/browsers
