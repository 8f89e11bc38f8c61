"""Fits a stop of the journey to those seated."""

from ...core.game import Company
from ...core.options import Options
from .dealing import suit


def fit(options: Options, company: Company, steps: int) -> Options:
    chosen = {"together": True, "set": "picnic", **options}
    return {**suit(chosen, company), **chosen}
