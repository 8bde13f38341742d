from uo.bench import tables
from uo.bench.scratch import scratch_site


def test_a_small_crowd_polls_and_acts_with_no_failure(monkeypatch):
    monkeypatch.setattr(tables, "WARMING_SECONDS", 0)
    monkeypatch.setattr(tables, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(tables, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(tables, "THINKING_SECONDS", (0, 0))
    with scratch_site():
        [load] = tables.loads([2], seconds=1)

    assert (load.tables, load.failures) == (2, 0)
    assert load.requests_a_second >= load.actions_a_second > 0
