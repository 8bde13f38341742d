"""The Griddles pipeline: a drawing becomes a mosaic, a stencil of it, and the stencil's clues."""

from pathlib import Path

from uo.content.building import Builder
from uo.content.griddles.making import make
from uo.content.griddles.tile import tile

BUILDER = Builder(make=make, tile=tile, verdicts=Path(__file__).with_name("verdicts.toml"))
