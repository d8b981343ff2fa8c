import sys

from netpuzzle.cli import main

sys.exit(main())
