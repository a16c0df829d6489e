"""A disk that has no `flock`, as some network and virtual disks do not."""

import errno
import os
import subprocess
import sys

import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from tests.storage.support import evening, notes, refusal

fcntl = pytest.importorskip("fcntl")

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

DIE_HOLDING_THE_LOCK = """
import errno, fcntl, os, pathlib, sys
from gm_console.campaign.open_campaign import OpenCampaign

def flock(descriptor, operation):
    raise OSError(errno.ENOTSUP, "Operation not supported")

fcntl.flock = flock
open_campaign = OpenCampaign.open(pathlib.Path(sys.argv[1]))
os._exit(0)
"""


@pytest.fixture(autouse=True, params=["ENOTSUP", "ENOLCK", "ENOSYS"])
def _no_flock(request, path, monkeypatch):
    code = getattr(errno, request.param)

    def flock(descriptor, operation):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(fcntl, "flock", flock)


def test_it_saves_and_frees_the_lock(path):
    evening(path, "note one")
    evening(path, "note two")
    assert (notes(path), list(path.parent.glob("*.open.lock"))) == (["one", "two"], [])


def test_a_second_writer_is_refused_and_told_what_to_do(path):
    with OpenCampaign.open(path):
        message = refusal(OpenCampaign.open, path)
    assert f"open in another gm-console (pid {os.getpid()}," in message
    assert f"If it is no longer running, delete {path}.open.lock" in message


def test_the_lock_of_a_process_that_died_is_taken_over(path):
    subprocess.run([sys.executable, "-c", DIE_HOLDING_THE_LOCK, path], check=True)
    assert path.with_name(f"{path.name}.open.lock").exists()
    evening(path, "note one")
    assert notes(path) == ["one"]
