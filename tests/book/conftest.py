import pytest


@pytest.fixture
def tmp_path(tmp_path):
    """A book looks at the folders beside its own, which must not be other tests'."""
    (folder := tmp_path / "own").mkdir()
    return folder
