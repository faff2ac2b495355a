"""The HTTP client for URLs that players choose. It guards against request forgery (SSRF)."""

import re
import socket
import ssl
from collections.abc import Callable, Mapping
from contextlib import closing
from email.message import Message
from functools import cache
from http.client import HTTPConnection, HTTPException, parse_headers
from io import BufferedReader
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, NamedTuple

import gevent
from gevent import monkey
from gevent.threadpool import ThreadPool
from urllib3.exceptions import LocationParseError
from urllib3.util import Url, parse_url

TIMEOUT_SECONDS = 5
_STATUS_LINE = re.compile(rb"HTTP/1\.\d\s+(\d{3})\s")
_MOST_INTERIM_RESPONSES = 20
_GLOBAL_IPV6 = ip_network("2000::/3")
# Before 3.11.10 and 3.12.4, Python took most of this range for global.
_PROTOCOL_ASSIGNMENTS = ip_network("192.0.0.0/24")


class RequestFailed(Exception):
    """The message is shown to the receiver's owner."""


class Response(NamedTuple):
    status: int
    headers: Message

    @property
    def is_success(self) -> bool:
        return 200 <= self.status < 300

    def header(self, name: str) -> str:
        return str(self.headers.get(name, ""))


def is_public(address: str) -> bool:
    ip = ip_address(address)
    # Forms that wrap an IPv4 address could lead to a private one.
    if isinstance(ip, IPv6Address) and (ip not in _GLOBAL_IPV6 or ip.sixtofour or ip.teredo):
        return False
    return ip.is_global and not ip.is_multicast and ip not in _PROTOCOL_ASSIGNMENTS


def url_error(url: str, allow_private: bool) -> str | None:
    """Say what is wrong with the URL, without resolving it. `post` checks the resolved address."""
    try:
        target = parse_url(url) if url.isprintable() and " " not in url else None
    except LocationParseError:
        target = None
    if not target or target.scheme not in ("http", "https") or not target.host or target.port == 0:
        return "Must be an http or https URL, like https://example.com/hook."
    if target.auth:
        return "Must not hold a user name or password. The signature proves the sender."
    if not allow_private and _is_private_literal(target.host):
        return "Must be a public address."
    return None


def _is_private_literal(host: str) -> bool:
    try:
        return not is_public(host.strip("[]"))
    except ValueError:
        return host == "localhost"


def post(
    url: str, body: bytes, headers: Mapping[str, str], allow_private: bool, queue: str = ""
) -> Response:
    """Send one request, without reading the response's body or following a redirect.

    Each `queue` has its own resolver threads, so slow DNS in one cannot hold up the other.
    """
    target = parse_url(url)
    host = (target.host or "").strip("[]")
    too_slow = RequestFailed(f"There was no response within {TIMEOUT_SECONDS} seconds.")
    try:
        with gevent.Timeout(TIMEOUT_SECONDS, too_slow), closing(HTTPConnection(host, 80)) as http:
            http.sock = _connect(host, target, allow_private, queue)
            http.sock.settimeout(TIMEOUT_SECONDS + 1)
            if target.scheme == "https":
                http.sock = _tls().wrap_socket(http.sock, server_hostname=host)
            all_headers = {"Host": target.netloc or "", **headers}
            http.request("POST", target.request_uri, body, all_headers)
            with http.sock.makefile("rb") as stream:
                return _final_response(stream)
    except HTTPException:
        raise RequestFailed("The response was not HTTP.") from None
    except (OSError, UnicodeError) as error:
        raise RequestFailed(f"The connection failed: {error}") from None


def _final_response(stream: BufferedReader) -> Response:
    # http.client would treat a 103 as the final response, and would read 100s without end.
    for _ in range(_MOST_INTERIM_RESPONSES):
        line = stream.readline(8192)
        if not line:
            raise RequestFailed("The connection was closed without a response.")
        if not (status_line := _STATUS_LINE.match(line)):
            break
        headers = parse_headers(stream)
        if (status := int(status_line[1])) >= 200:
            return Response(status, headers)
    raise HTTPException


def _connect(host: str, target: Url, allow_private: bool, queue: str) -> socket.socket:
    port = target.port or (443 if target.scheme == "https" else 80)
    # Resolving once and connecting to the checked address defeats DNS rebinding.
    look_up = monkey.get_original("socket", "getaddrinfo")
    # The name is encoded first, because threads that import the codec together can deadlock.
    found = _resolver_threads(queue).apply(_addresses, (look_up, host.encode("idna"), port))
    failure: Exception = RequestFailed(f"The host has no {'public ' if found else ''}address.")
    for family, *_, address in found:
        if allow_private or is_public(address[0]):
            connection = socket.socket(family)
            connection.settimeout(TIMEOUT_SECONDS / 2)
            try:
                connection.connect(address)
                return connection
            except OSError as error:
                connection.close()
                failure = error
    raise failure


def _addresses(look_up: Callable[..., list[Any]], host: bytes, port: int) -> list[Any]:
    try:
        return look_up(host, port, type=socket.SOCK_STREAM)
    except OSError:
        return []


@cache
def _resolver_threads(queue: str) -> ThreadPool:
    # A slow name holds its thread past our timeout, and gevent's shared pool has only ten.
    return ThreadPool(500)


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
