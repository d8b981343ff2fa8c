"""Getting better: reviews of solved games, statistics and practice."""
