"""Made-up players and results: a site to look round, and the stuff of the site's benchmark."""
