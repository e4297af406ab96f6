import pytest
from desk import desk as private_desk


@pytest.fixture(params=["software", "gl"])
def desk(tmp_path, request):
    """A test that asks for this runs under each host."""
    with private_desk(tmp_path, renderer=request.param) as this:
        yield this


@pytest.fixture
def plain_desk(tmp_path):
    """For a test that chooses its own hosts, or in which they play no part."""
    with private_desk(tmp_path) as this:
        yield this
