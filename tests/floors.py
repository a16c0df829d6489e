"""Checks that the Python that runs this has the oldest allowed version of each of gm-console's dependencies.

Otherwise a pin or a setting could make CI try newer versions, and say nothing about the oldest.
"""

import re
from importlib.metadata import requires, version


def without_last_zeros(number):
    return re.sub(r"(\.0)+$", "", number)


if __name__ == "__main__":
    for requirement in requires("gm-console"):
        name = re.match(r"[\w-]+", requirement)[0]
        floor = re.search(r">=([\d.]+)", requirement)[1]
        assert without_last_zeros(version(name)) == without_last_zeros(floor), f"{name} is {version(name)}, not {floor}"
    print("Every dependency is at its oldest allowed version.")
