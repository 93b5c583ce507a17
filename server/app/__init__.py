"""A web node: routes, the page and sockets."""
