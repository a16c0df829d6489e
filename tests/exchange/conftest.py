import pytest


@pytest.fixture
def saved(tmp_path):
    """Writes a file to import."""

    def save(content, name="source.csv"):
        (path := tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save
