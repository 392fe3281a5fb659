import pytest

from conftest import episodes, start, until
from loopback import error

pytestmark = pytest.mark.parametrize("provider", ["openai", "anthropic"])
PRICE = {"input": 2, "output": 2, "cached": 2, "cache_write": 2}


def test_a_wave_for_each_turn_at_full_price_where_no_discount_is_known(hosted, server, provider):
    result = hosted(provider, limit=None, batch=True, price=PRICE)
    assert [batch["size"] for batch in server.batches.values()] == [10] * 5
    assert (server.requests, result.usd) == ([], pytest.approx(2 * server.tokens / 1e6))
    assert episodes(result) == episodes(hosted(provider, limit=None, out="direct"))


def test_a_failed_item_joins_the_next_wave(hosted, server, provider):
    faults = [error(500)]
    server.script = lambda body: faults.pop() if faults else None
    assert (hosted(provider, limit=2, batch=True).complete, server.served) == (2, 10)


def test_a_lost_receipt_does_not_send_the_wave_twice(hosted, server, provider):
    server.lose_receipt = True
    assert (hosted(provider, limit=2, batch=True).complete, server.served) == (2, 10)


@pytest.mark.parametrize("lose_receipt", [False, True])
@pytest.mark.slow
def test_a_kill_with_a_batch_pending_pays_nothing_twice(hosted, server, provider, lose_receipt):
    server.hold_batches, server.lose_receipt = True, lose_receipt
    keys = ("batch=true", "limit=3", "rounds=0", "budget.tokens=9000000", "retry.backoff=20")
    process = start(server, *keys, provider=provider)
    until(lambda: server.batches)
    process.kill()
    process.communicate()
    server.hold_batches = False
    result = hosted(provider, limit=3, batch=True)
    assert (result.complete, server.served, result.tokens, result.notes) == (3, 15, server.tokens, [])


@pytest.mark.slow
def test_a_pending_batch_survives_a_resume_against_the_wrong_server(hosted, server, provider):
    server.hold_batches = True
    process = start(server, "batch=true", "limit=1", "rounds=0", provider=provider)
    until(lambda: server.polls)
    process.kill()
    process.communicate()
    server.hold_batches = False
    assert "not found" in hosted(provider, batch=True, base_url=f"http://127.0.0.1:{server.port}/wrong").stopped
    assert (hosted(provider, batch=True).complete, server.served) == (1, 5)
