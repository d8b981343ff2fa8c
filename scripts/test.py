"""Installs what the tests need into .venv, and runs them in parallel. Arguments go to pytest."""

import sys

from environment import ROOT, run

run(["-m", "pytest", "--numprocesses=auto", *sys.argv[1:]], extra="test", folder=ROOT)
