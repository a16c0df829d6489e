"""The benchmark: `python -m tests.bench`. It needs a POSIX pseudo-terminal; the product does not."""
