"""A web node: the HTTP routes, the page's files and the rooms' sockets."""
