"""The solver holds the rules, search and grades. It is frozen: it decides which boards exist."""
