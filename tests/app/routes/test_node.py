"""What a node says about itself."""


async def test_the_metrics(site, api):
    _, player = await api.sit()
    await player.act({"do": "bank"})
    await player.play({"do": "resign"})
    for name in ("sockets", "rooms", "commit_seconds_count", 'refusals_total{code="illegal"}'):
        assert site.nodes[0].metric(f"punball_{name}") >= 1
    assert "punball_event_loop_lag_seconds_count" in site.nodes[0].get("/metrics").text
