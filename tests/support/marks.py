"""Choosing which cases of a slow parametrised test also run under `scripts/test --quick`."""

import pytest


def quick_only_for(cases, *quick):
    """All the cases, for `parametrize`, with every one but the `quick` ones marked slow."""
    assert all(case in cases for case in quick)
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=() if case in quick else pytest.mark.slow,
        )
        for case in cases
    ]
