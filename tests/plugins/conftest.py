import pytest

from art.plugins.registry import forgetting


@pytest.fixture(autouse=True)
def no_plugin_outlives_its_test():
    with forgetting():
        yield
