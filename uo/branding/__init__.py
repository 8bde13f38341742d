"""What makes a site its host's own: its name, headline, logo, colour, footer links and pages."""

from uo.branding.brand import Brand, current, site_name

__all__ = ["Brand", "current", "site_name"]
