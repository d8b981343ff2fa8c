"""Net, the pipe puzzle. Its public surface is the command line; these modules are internal."""

__version__ = "4.0.0"
