"""The four rules, probing, search and grades. This is frozen: it decides which boards exist."""
