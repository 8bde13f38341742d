"""The site's name and look, its footer links, and its About and privacy pages."""

from collections.abc import Callable

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import site_settings
from uo.branding import brand as defaults
from uo.branding.files import preview_name
from uo.staff import brand
from uo.web import sessions, uploads
from uo.web.forms import attempt, done

blueprint = Blueprint("brand", __name__, url_prefix="/site")
blueprint.before_request(site_settings.read)  # a form may have gone to another worker
blueprint.context_processor(lambda: {"limits": brand, "defaults": defaults})


@blueprint.get("/look/")
def look() -> str:
    return render_template("admin/look.html", preview_file=preview_name(None))


@blueprint.post("/look/")
@uploads.takes_file(defaults.LARGEST_LOGO)
def set_look() -> ResponseReturnValue:
    form, logo = request.form, request.files.get("logo")

    def change() -> str:
        return brand.set_look(
            sessions.staff(),
            name=form.get("name", ""),
            headline=form.get("headline", ""),
            accent="" if "usual_accent" in form else form.get("accent", ""),
            logo=logo.stream if logo else None,
            drops_logo="no_logo" in form,
        )

    return _answer(change, look)


@blueprint.get("/links/")
def links() -> str:
    return render_template("admin/links.html")


@blueprint.post("/links/")
def set_links() -> ResponseReturnValue:
    rows = [
        (request.form.get(f"label-{number}", ""), request.form.get(f"address-{number}", ""))
        for number in range(1, brand.MOST_LINKS + 1)
    ]
    return _answer(lambda: brand.set_links(sessions.staff(), rows), links)


@blueprint.get("/pages/")
def pages() -> str:
    return render_template("admin/pages.html")


@blueprint.post("/pages/")
def set_pages() -> ResponseReturnValue:
    return _answer(lambda: brand.set_pages(sessions.staff(), request.form), pages)


def _answer(change: Callable[[], str], page: Callable[[], str]) -> ResponseReturnValue:
    return attempt(lambda: done(change(), url_for(f".{page.__name__}")), page)
