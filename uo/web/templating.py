"""What templates can call, and the choice between a whole page and its partial."""

import hashlib
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from flask import Flask, Response, current_app, make_response, render_template, request

from uo import branding, daily, formats
from uo.branding import writing
from uo.games import registry
from uo.web import brand_assets, link_previews
from uo.web.addresses import here, site_url
from uo.web.assets import asset_url
from uo.web.sessions import began_by_signing_up, visitor


def init_app(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        asset=asset_url, here=here, site_url=site_url, today=daily.today, visitor=visitor
    )
    app.jinja_env.globals["began_by_signing_up"] = began_by_signing_up
    app.jinja_env.globals.update(all_games=registry.all_games, any_game=registry.any_game)
    app.jinja_env.globals.update(brand=branding.current, site_name=branding.site_name)
    app.jinja_env.globals.update(brand_assets=brand_assets, link_preview=link_previews.of_page)
    app.jinja_env.globals["has_puzz_link"] = formats.has_puzz_link
    app.jinja_env.globals["installable"] = True
    app.jinja_env.globals["is_static_export"] = False
    app.jinja_env.filters.update(
        clock_time=clock_time,
        short_time=short_time,
        from_root=writing.from_root,
        host_markdown=writing.to_html,
        counted=counted,
        long_day=long_day,
        day_and_time=day_and_time,
        stopwatch=stopwatch,
        zone_name=zone_name,
    )


def is_swap() -> bool:
    return "HX-Request" in request.headers


def page_or_partial(page: str, partial: str, /, **context: Any) -> Response:
    """Render `partial` for htmx, and for anyone else the `page` that includes it."""
    response = make_response(render_template(partial if is_swap() else page, **context))
    response.vary.add("HX-Request")  # or Back would show the bare partial
    return response


def digest() -> str:
    """Name the templates by their contents, as a worker first finds them."""
    if "uo.templates" not in current_app.extensions:
        jinja = current_app.jinja_env
        assert jinja.loader is not None
        sources = (jinja.loader.get_source(jinja, name)[0] for name in jinja.list_templates())
        current_app.extensions["uo.templates"] = hashlib.sha256("".join(sources).encode())
    return str(current_app.extensions["uo.templates"].hexdigest()[:12])


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def short_time(seconds: float) -> str:
    """Write a time for a narrow cell, without the seconds once it has hours: `59:59`, `1h02`."""
    hours, minutes = divmod(int(seconds) // 60, 60)
    return f"{hours}h{minutes:02}" if hours else clock_time(seconds)


def stopwatch(milliseconds: int) -> str:
    """Write a time to the hundredth below: `9.05`, `1:02.50`."""
    seconds, hundredths = divmod(milliseconds // 10, 100)
    return f"{seconds if seconds < 60 else clock_time(seconds)}.{hundredths:02}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def zone_name(zone: ZoneInfo) -> str:
    return zone.key.rpartition("/")[2].replace("_", " ")


def long_day(day: date) -> str:
    return f"{day:%A, %B} {day.day}"


def day_and_time(moment: datetime) -> str:
    local = moment.astimezone(current_app.config["TIME_ZONE"])
    return f"{local:%a, %b} {local.day} at {local:%H:%M}"
