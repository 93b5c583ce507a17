"""Serving the built page."""

import re

import pytest

from punball.settings import BUILT_CLIENT
from tests.support.client import mangled_links, raw_get


@pytest.mark.parametrize(
    ("path", "status", "base"),
    [("/", 200, "./"), ("/r/abc", 200, "../"), ("/r/abc/", 200, "../../"), ("/nowhere", 404, "./")],
)
async def test_every_page_finds_the_root_and_has_link_preview_tags(api, path, status, base):
    page = await api.http.get(path)
    assert page.status_code == status
    assert f'<base href="{base}"' in page.text
    assert f'content="{api.url}/preview.png"' in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]


@pytest.mark.parametrize("path", mangled_links("abc", "secret"))
async def test_a_link_as_a_chat_app_passes_it_on_is_served_and_its_secret_goes_no_further(
    site, api, path
):
    page = await api.http.get(path)
    assert (page.status_code, '<base href="../"' in page.text) == (200, True)
    assert "secret" not in page.text + site.nodes[0].log.read_text()
    if "secret" in path:
        assert page.headers["referrer-policy"] == "strict-origin"


def chunks_of(page):
    """The scripts and stylesheets that the page's loader knows. The entry is first."""
    return [f"assets/{name}" for name in dict.fromkeys(re.findall(r'"([\w-]+\.(?:js|css))"', page))]


async def test_everything_that_the_page_names_is_served_and_scripts_are_compressed(api):
    page = (await api.http.get("/")).text
    icons = [icon["src"] for icon in (await api.get("/manifest.webmanifest"))["icons"]]
    for name in [
        *re.findall(r'(?:src|href)="\./([^"]+)"', page),
        *chunks_of(page),
        *icons,
        "preview.png",
    ]:
        file = (await api.http.get(f"/{name}")).raise_for_status()
        if name.endswith(".js") and len(file.content) > 1000:
            assert file.headers["content-encoding"] == "gzip"
        assert ("immutable" in file.headers["cache-control"]) == name.startswith("assets/")


async def test_a_script_comes_in_the_smallest_coding_that_is_accepted(api):
    script = chunks_of((await api.http.get("/")).text)[0]
    sizes = {}
    for accepted in ("gzip, deflate, br", "gzip", "identity"):
        headers = (await api.http.head(script, headers={"Accept-Encoding": accepted})).headers
        sizes[headers.get("content-encoding")] = int(headers["content-length"])
    assert sizes["br"] < sizes["gzip"] < sizes[None]
    assert (await api.http.get(f"{script}.br")).status_code == 404


async def test_another_builds_file_is_asked_of_the_balancer_again_but_not_for_ever(api):
    missing = await api.http.get("/assets/index-0ther_-1.js", follow_redirects=True)
    assert (missing.status_code, len(missing.history)) == (404, 16)
    for hop in missing.history:
        assert hop.headers["location"].startswith("index-0ther_-1.js?")
        assert (hop.headers["cache-control"], hop.headers["connection"]) == ("no-store", "close")


async def test_a_node_without_its_page_says_so(site, pool, tmp_path):
    node = pool.web(site.redis.url, "--client-dir", tmp_path / "none")
    assert (node.get("/").json()["code"], node.get("/readyz").status_code) == ("no_client", 200)


@pytest.mark.parametrize(
    "target",
    ["/../settings.py", "/assets/../../settings.py", "/%2e%2e/settings.py", "/..%2fsettings.py",
     "/../settings.py%00", "/.sources"],
)  # fmt: skip
def test_no_path_reaches_a_file_that_is_not_the_pages(site, target):
    private = [(BUILT_CLIENT / name).read_text() for name in ("../settings.py", ".sources")]
    status, body = raw_get(site.nodes[0].port, target)
    assert (status, body in private) == (404, False)


async def test_the_host_header_stays_text_in_the_page(api):
    page = await api.http.get("/", headers={"Host": 'a"><b>'})
    assert "http://a&quot;&gt;&lt;b&gt;/preview.png" in page.text


@pytest.mark.parametrize(
    ("header", "language", "words"),
    [
        ("pt-BR,pt;q=0.9,en;q=0.8", "pt", "precisa de JavaScript"),
        ("nl, en;q=0.2, FR;q=0.5", "fr", "besoin de JavaScript"),
        ("de;q=0, *", "en", "needs JavaScript"),
        ("es;q=high,,;, ../de", "en", "needs JavaScript"),
    ],
)
async def test_the_html_is_in_the_browsers_language(api, header, language, words):
    page = await api.http.get("/", headers={"Accept-Language": header})
    assert f'<html lang="{language}"' in page.text
    assert words in page.text.partition("<noscript>")[2]
    assert "Accept-Language" in page.headers["vary"]
