"""The unit tests, built for Windows."""

import pytest
from windows_support import BUILD, ROOT, run


@pytest.mark.parametrize("half", [0, 1])
def test_they_pass(half):
    shard = {"GTEST_TOTAL_SHARDS": "2", "GTEST_SHARD_INDEX": str(half)}
    result = run(BUILD / "plegma_tests.exe", "--gtest_brief=1", cwd=ROOT / "tests", env=shard)
    assert result.returncode == 0, result.stdout
    assert "PASSED" in result.stdout
