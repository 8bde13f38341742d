"""The entry point for WSGI servers and for `flask --app wsgi`."""

from uo.app import create_app_or_exit

GUNICORN_APP_LOAD_ERROR = 4
"""On any other exit status, gunicorn would start the worker again for ever."""

app = create_app_or_exit(GUNICORN_APP_LOAD_ERROR)
