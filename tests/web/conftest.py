import pytest

from tests.web.editing import box


@pytest.fixture
def page(visit, address):
    box(page := visit(address), "Words").wait_for()
    return page
