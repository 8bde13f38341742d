"""The pipeline that builds Low Poly's library."""

from pathlib import Path

from uo.content.building import Builder
from uo.content.low_poly.making import make
from uo.content.low_poly.painting import tile

BUILDER = Builder(make=make, tile=tile, verdicts=Path(__file__).with_name("verdicts.toml"))
