"""Reading a page's CPU time out of a Chromium trace."""

from typing import Any, NamedTuple

Event = dict[str, Any]

STAGES = ("Script", "Style", "Layout", "Paint")
_STAGE_OF = {
    "EventDispatch": "Script",
    "FireAnimationFrame": "Script",
    "UpdateLayoutTree": "Style",
    "Layout": "Layout",
    "PrePaint": "Paint",
    "Paint": "Paint",
    "Layerize": "Paint",
}


class Span(NamedTuple):
    """A thread's CPU milliseconds between two calls of `console.timeStamp(label)`."""

    label: str
    total: float
    stages: dict[str, float]


def spans_in(events: list[Event]) -> list[Span]:
    events = sorted(events, key=lambda event: (event["ts"], -event.get("dur", 0)))
    stamps = [event for event in events if event["name"] == "TimeStamp"]
    work = [event for event in events if event["name"] in _STAGE_OF and "tdur" in event]
    return [_span(start, end, work) for start, end in zip(stamps[::2], stamps[1::2], strict=True)]


def _span(start: Event, end: Event, work: list[Event]) -> Span:
    """Work within other work, such as a layout that script forces, counts for the inner stage."""
    stages = dict.fromkeys(STAGES, 0.0)
    around: list[Event] = []
    for event in work:
        if event["tid"] != start["tid"] or not start["ts"] <= event["ts"] < end["ts"]:
            continue
        around = [outer for outer in around if outer["ts"] + outer["dur"] > event["ts"]]
        stages[_STAGE_OF[event["name"]]] += event["tdur"] / 1000
        if around:
            stages[_STAGE_OF[around[-1]["name"]]] -= event["tdur"] / 1000
        around.append(event)
    return Span(start["args"]["data"]["message"], (end["tts"] - start["tts"]) / 1000, stages)
