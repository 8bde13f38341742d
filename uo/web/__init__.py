"""What every route shares: sessions, forms, headers, files, templates, errors and the log."""

from flask import Flask

from uo.web import (
    assets,
    counting,
    errors,
    forms,
    game_history,
    logs,
    members_only,
    metrics,
    proof,
    quiet_polls,
    reading,
    security,
    sessions,
    sub_path,
    templating,
    tickets,
    uploads,
)


def init_app(app: Flask) -> None:
    # Tickets are read only once `sessions` has checked the CSRF token. A member who has been
    # signed out is turned away after that, so that what they typed is kept.
    for part in (
        logs,
        uploads,
        security,
        game_history,
        sessions,
        tickets,
        forms,
        members_only,
        reading,
        assets,
        templating,
        proof,
        errors,
        counting,
        quiet_polls,
        metrics,
        sub_path,
    ):
        part.init_app(app)
