import pytest

from tests.promises.release import RELEASES


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    """Each test that takes this runs for every release, unless it is marked with `since`."""
    return request.param
