"""The checks behind the self-test, the health page and `culprit doctor`."""
