"""The entry point for WSGI servers and for `flask --app wsgi`."""

from uo.app import create_app_or_exit

app = create_app_or_exit()
