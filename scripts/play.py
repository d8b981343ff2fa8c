"""Installs Net into .venv if need be, and runs it. Arguments go to `netpuzzle`."""

import sys

from environment import run

run(["-m", "netpuzzle", *sys.argv[1:]])
