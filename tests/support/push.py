"""A push service on loopback, and the browsers that are subscribed at it.

It decrypts by RFC 8291 and checks signatures by RFC 8292, without the libraries that the server
sends with.
"""

import asyncio
import json
import os
import re
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.client import eventually

HANG = None


def base64url(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def from_base64url(text):
    return urlsafe_b64decode(text + "==")


def answer(status, *headers):
    return "\r\n".join([f"HTTP/1.1 {status} Status", *(headers or ["Content-Length: 0"]), "", ""])


def verified_claims(authorization, site_key):
    token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", authorization).groups()
    assert key == site_key
    header, claims, signature = map(from_base64url, token.split("."))
    assert json.loads(header) == {"typ": "JWT", "alg": "ES256"}
    pair = encode_dss_signature(int.from_bytes(signature[:32]), int.from_bytes(signature[32:]))
    signed = token.rpartition(".")[0].encode()
    _point(from_base64url(key)).verify(pair, signed, ec.ECDSA(SHA256()))
    return json.loads(claims)


def _point(encoded):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), encoded)


class Subscriber:
    """One browser's subscription, and the requests that came for it."""

    def __init__(self, endpoint, reply=HANG):
        self.reply, self.requests = reply, []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": base64url(self._public), "auth": base64url(self._auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    async def request(self, number=1):
        await eventually(lambda: len(self.requests) >= number)
        return self.requests[number - 1]

    async def notice(self, number=1):
        return json.loads(self.decrypt((await self.request(number)).body))

    def decrypt(self, body):
        salt, key_end = body[:16], 21 + body[20]
        sender, record = body[21:key_end], body[key_end:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        info = b"WebPush: info\0" + self._public + sender
        material = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class PushService:
    def __init__(self):
        self.origin, self.connections = None, 0
        self._subscribers, self._writers = {}, set()

    def subscriber(self, reply=None, hang=False):
        target = f"/send/{secrets.token_hex(8)}?v=a%2Bb"
        self._subscribers[target] = Subscriber(
            self.origin + target, HANG if hang else reply or answer(201)
        )
        return self._subscribers[target]

    def hang_up(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _serve(self, reader, writer):
        self.connections += 1
        self._writers.add(writer)
        with suppress(OSError, asyncio.IncompleteReadError):
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            method, target, _ = first.split()
            pairs = (line.split(": ", 1) for line in lines)
            headers = {name.lower(): value for name, value in pairs}
            body = await reader.readexactly(int(headers["content-length"]))
            subscriber = self._subscribers[target]
            request = SimpleNamespace(method=method, headers=headers, body=body, at=time.time())
            subscriber.requests.append(request)
            if subscriber.reply is not HANG:
                writer.write(subscriber.reply.encode())
            await reader.read()
        self._writers.remove(writer)
        writer.transport.abort()


@asynccontextmanager
async def push_service(tls=None):
    service = PushService()
    async with await asyncio.start_server(service._serve, "127.0.0.1", 0, ssl=tls) as server:
        port = server.sockets[0].getsockname()[1]
        service.origin = f"{'https' if tls else 'http'}://127.0.0.1:{port}"
        try:
            yield service
        finally:
            service.hang_up()


async def notify(api, room, token, subscription):
    body = {"token": token, "subscription": subscription}
    path = f"/api/rooms/{room.room}/notify"
    return await api.http.post(path, json=body, headers={"Prefer": "reasons"})


async def subscribe(api, room, token, subscriber):
    (await notify(api, room, token, subscriber.subscription)).raise_for_status()
    return subscriber
