from uo.bench import traces


def stamp(at, cpu):
    return {
        "name": "TimeStamp",
        "tid": 1,
        "ts": at,
        "tts": cpu,
        "args": {"data": {"message": "redo"}},
    }


def work(name, at, length, thread=1):
    return {"name": name, "tid": thread, "ts": at, "dur": length, "tdur": length // 2}


def test_a_forced_layout_counts_once_and_other_work_not_at_all():
    events = [
        work("Paint", 0, 2000),
        stamp(10_000, 3000),
        work("Layout", 12_000, 2000),
        work("EventDispatch", 11_000, 8000),
        work("Paint", 20_000, 4000),
        work("Paint", 20_500, 3000),
        work("Layout", 25_000, 2000, thread=2),
        stamp(30_000, 10_000),
    ]
    stages = {"Script": 3, "Style": 0, "Layout": 1, "Paint": 2}
    assert traces.spans_in(events) == [("redo", 7, stages)]
