"""Running a site: serving, health, its key, backups and the demo."""
