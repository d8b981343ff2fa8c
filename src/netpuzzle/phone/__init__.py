"""Playing on a phone: links, addresses, the page and its server."""
