"""A node's metrics, and who may read them."""


async def test_the_metrics(site, api):
    _, player = await api.sit()
    await player.act({"do": "bank"})
    await player.play({"do": "resign"})
    for name in ("sockets", "rooms", "commit_seconds_count", 'refusals_total{code="illegal"}'):
        assert site.nodes[0].metric(f"punball_{name}") >= 1
    assert "punball_event_loop_lag_seconds_count" in site.nodes[0].get("/metrics").text


def test_only_the_named_networks_read_them_and_not_too_often(site, pool):
    options = ["--metrics-from", "127.0.0.1,10.0.0.0/8", "--trusted-proxies", "127.0.0.1"]
    node = pool.web(site.redis.url, *options, limits="on")

    def status(sender):
        return node.get("/metrics", headers={"X-Forwarded-For": sender}).status_code

    assert node.get("/metrics").status_code == status("::ffff:10.0.0.1") == 200
    assert status("192.0.2.1") == status("10.0.0.1, 192.0.2.1") == status("unknown") == 404
    assert 429 in (status("10.0.0.2") for _ in range(200))
