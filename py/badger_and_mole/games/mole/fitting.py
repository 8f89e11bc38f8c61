"""Fits a stop of the journey to those seated."""

from ...core.game import Company
from ...core.options import Options
from .dealing import ladder, suit


def fit(options: Options, company: Company, steps: int) -> Options:
    return {**suit(options, company), "tiles": ladder(options).first, **options}
