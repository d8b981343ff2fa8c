"""What good players see at a glance, a file to a pattern.

Most are a what-if small enough to take in whole: the pattern only says where to look, and the
solver proves it there. A run is a stretch of like pieces that hands a fact along.
"""
