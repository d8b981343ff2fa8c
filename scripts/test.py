"""Installs what the tests need into .venv, and runs them. Arguments go to pytest."""

import sys

from environment import ROOT, run

run(["-m", "pytest", *sys.argv[1:]], extra="test", folder=ROOT)
