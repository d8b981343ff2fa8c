"""A pattern is what good players see at a glance. Each has a file of its own.

Most are a what-if small enough to take in whole: the pattern only says where to look, and the
solver proves it there. A run is a stretch of like tiles that hands a fact along.
"""
