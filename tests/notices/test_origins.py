"""The matcher alone. Nothing here makes a request."""

import pytest

from punball.cli.node_options import NodeOptions
from punball.notices.origins import PushOrigins, parse_endpoint
from tests.support.processes import error_line

DEFAULT = PushOrigins(NodeOptions().settings("redis://unused").push_origins)


def allows(origins, url):
    endpoint = parse_endpoint(url)
    return bool(endpoint and origins.find(endpoint.origin))


@pytest.mark.parametrize(
    "url",
    [
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://jmt17.google.com/fcm/send/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2bb",
        "HTTPS://FCM.googleapis.com:443/a",
    ],
)
def test_the_default_list_holds_the_browser_makers_services(url):
    assert allows(DEFAULT, url)


@pytest.mark.parametrize(
    "url",
    [
        "http://fcm.googleapis.com/a",
        "http://fcm.googleapis.com:443/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com:0/a",
        "https://fcm.googleapis.com:65979/a",
        "https://fcm.googleapis.com:/a",
        "https://a.fcm.googleapis.com/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com./a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com:443@example.org/a",
        "https://me@fcm.googleapis.com/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org\\.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://example.org/.push.apple.com/a",
        "https://example.org%2f.push.apple.com/a",
        "https://push.apple.com/a",
        "https://.push.apple.com/a",
        "https://*.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://web.pu\u017fh.apple.com/a",
        f"https://{'a.' * 125}push.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a b",
        "https://fcm.googleapis.com/a#b",
        " https://fcm.googleapis.com/a",
        "//fcm.googleapis.com/a",
        "fcm.googleapis.com/a",
        "https://127.0.0.1/a",
        "https://localhost/a",
        "https://[:::]/a",
        "",
    ],
)
def test_and_nothing_that_only_looks_like_one(url):
    assert not allows(DEFAULT, url)


@pytest.mark.parametrize(
    ("entry", "inside", "outside"),
    [
        ("http://127.0.0.1:9000", "http://127.0.0.1:9000/a", "http://127.0.0.1:9001/a"),
        ("http://127.0.0.1", "http://127.0.0.1:80/a", "http://127.0.0.1:9000/a"),
        ("http://localhost:9000/", "http://localhost:9000", "https://localhost:9000"),
        ("http://[0::1]:9000", "http://[::1]:9000/a", "http://[::1]/a"),
        ("https://Push.Example:443", "https://push.example/a", "https://a.push.example/a"),
        ("https://*.push.example:8443", "https://a.b.push.example:8443", "https://a.push.example"),
        ("*.push.example", "https://a.push.example/a", "http://a.push.example/a"),
    ],
)
def test_an_entry_names_a_scheme_a_host_and_a_port(entry, inside, outside):
    origins = PushOrigins([entry])
    assert (allows(origins, inside), allows(origins, outside)) == (True, False)


@pytest.mark.parametrize(
    "entry",
    ["*", "https://*", "https://a.*.example", "https://*.0.0.1", "ftp://a.example", "a.example/b"],
)
def test_an_entry_that_is_no_origin_is_named(entry):
    with pytest.raises(ValueError, match=entry.replace("*", r"\*")):
        PushOrigins(["https://a.example", entry])


@pytest.mark.parametrize(
    ("url", "origin", "target"),
    [
        ("https://A.example:443", "https://a.example", "/"),
        ("http://a.example:81?b=C", "http://a.example:81", "/?b=C"),
        ("https://a.example//b/../c%2F", "https://a.example", "//b/../c%2F"),
    ],
)
def test_an_endpoints_path_is_sent_as_it_was_given(url, origin, target):
    endpoint = parse_endpoint(url)
    assert (str(endpoint.origin), endpoint.target) == (origin, target)


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--push-origins", "https://a.example,*", "* is no origin"),
        ("--notice-seconds", "nan", "0 to"),
    ],
)
def test_a_bad_option_gets_one_line(option, value, cause):
    line = error_line("web", "--redis-url", "unix:///nowhere", option, value)
    assert option in line
    assert cause in line
