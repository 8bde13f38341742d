"""Which games a site has, and which days count for each."""
