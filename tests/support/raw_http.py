"""Connections that send a node exactly the bytes given, from any address on loopback."""

import json
import select
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

from punball.app.node import allow_many_sockets
from tests.support.client import TIMEOUT

NEW_ROOM = b'{"game": "paperballs", "mode": "local"}'


def head(line="GET /healthz", *headers):
    return "\r\n".join([f"{line} HTTP/1.1", "Host: a", *headers, "", ""]).encode()


class Connection(socket.socket):
    def offer(self, data):
        """Send as much as the node takes before it closes the connection."""
        with suppress(ConnectionError):
            self.sendall(data)
        return self

    def answer(self):
        """The next response's status, and its failure's code if it has one."""
        response = HTTPResponse(self)
        response.begin()
        body = response.read()
        return response.status, json.loads(body)["code"] if body.startswith(b'{"code"') else None

    def rest(self):
        """All that the node sends until it closes the connection."""
        received = bytearray()
        with suppress(ConnectionError):
            while data := self.recv(1 << 16):
                received += data
        return received

    def has_news(self):
        """Whether the node has answered or closed it."""
        poll = select.poll()
        poll.register(self, select.POLLIN)
        return bool(poll.poll(0))


class Connections(ExitStack):
    def __enter__(self):
        allow_many_sockets()
        return self

    def open(self, node, data=b"", source="127.0.0.1", receive_buffer=None):
        connection = self.enter_context(Connection())
        connection.settimeout(TIMEOUT)
        if receive_buffer:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        connection.bind((source, 0))
        connection.connect(("127.0.0.1", node.port))
        return connection.offer(data)
