"""Choosing a few terms that estimate a figure, by how well they do at unseen places."""

import zlib
from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from derive.spreads.records import Array, Position
from engine.systems.earth.features import features_of
from engine.systems.earth.tables import Feature, Term
from engine.weather.climate import Climate

Product = tuple[Feature, ...]

_FOLDS = 8
_NEWTON_STEPS = 30
_FOLD_DEGREES = 15
_CROWD_DEGREES = 5
_RIDGE = 0.015  # a share of each term's variance
_LEAST_GAIN = 0.004  # a share of the squared error, for one more term to be kept


class Sample(NamedTuple):
    """A place's figure: one for the year, or one for each month from midwinter."""

    position: Position
    climate: Climate
    values: Array
    trust: float = 1  # how many places it counts for


def products_of(features: Sequence[Feature]) -> list[Product]:
    """Each feature, and each pair."""
    singly = [(each,) for each in features]
    return [*singly, *combinations_with_replacement(features, 2)]


def with_subtropics(products: Sequence[Product]) -> list[Product]:
    """Those, and each pair in the subtropics alone, where coasts are unlike others."""
    pairs = [each for each in products if len(each) == 2]
    return [*products, *(("subtropical", *pair) for pair in pairs)]


def fitted(
    samples: Sequence[Sample], products: Sequence[Product], most_terms: int
) -> tuple[Term, ...]:
    """A constant, and the products that most lessen the cross-validated error."""
    products = [(), *products]
    moments = _moments_by_fold(samples, products)
    chosen = [0]
    error = _error(moments, chosen)
    while len(chosen) < most_terms:
        others = [each for each in range(len(products)) if each not in chosen]
        least, best = min((_error(moments, [*chosen, each]), each) for each in others)
        if least > error * (1 - _LEAST_GAIN):
            break
        chosen.append(best)
        error = least
    kept = [*chosen, -1]
    weights = _solved(moments.sum(axis=0)[np.ix_(kept, kept)])
    return _terms(weights, [products[each] for each in chosen])


def fitted_to_rates(
    samples: Sequence[Sample], products: Sequence[Product], exposures: Sequence[Array]
) -> tuple[Term, ...]:
    """A constant and these products, so that exposure × e^sum averages to the figures.

    This is Poisson regression. A fit to logarithms would fall short of their mean.
    """
    products = [(), *products]
    table = np.hstack([_columns(each, products) for each in samples])
    columns, rates = table[:-1], table[-1]
    counts_for = np.repeat(_shares(samples), 12)
    weights = np.zeros(len(products))
    weights[0] = np.log(rates.mean())
    for _ in range(_NEWTON_STEPS):
        expected = np.concatenate(exposures) * np.exp(weights @ columns)
        slope = columns @ (counts_for * (rates - expected))
        weights += (
            np.linalg.solve(columns * counts_for * expected @ columns.T, slope) / 2
        )
    return _terms(weights, products)


def _terms(weights: Array, products: Sequence[Product]) -> tuple[Term, ...]:
    return tuple(
        Term(weight=float(f"{weight:.4g}"), of=product)
        for weight, product in zip(weights, products, strict=True)
    )


def _shares(samples: Sequence[Sample]) -> Array:
    """How much each place counts, so that Sweden's 270 stations do not drown Africa."""
    squares = [_square(each.position, _CROWD_DEGREES) for each in samples]
    crowds = Counter(squares)
    trust = np.array([each.trust for each in samples])
    return np.asarray(trust * np.array([crowds[each] ** -0.75 for each in squares]))


def _square(position: Position, degrees: int) -> str:
    return f"{position.latitude // degrees} {position.longitude // degrees}"


def _moments_by_fold(samples: Sequence[Sample], products: Sequence[Product]) -> Array:
    """For each fold, the sums of every column times every other. The figure is last."""
    tables: list[list[Array]] = [[] for _ in range(_FOLDS)]
    weights = _shares(samples)
    for sample, weight in zip(samples, weights, strict=True):
        region = _square(sample.position, _FOLD_DEGREES)
        fold = zlib.crc32(region.encode()) % _FOLDS
        tables[fold].append(_columns(sample, products) * np.sqrt(weight))
    folds = [np.hstack(each) for each in tables if each]
    return np.array([each @ each.T for each in folds])


def _columns(sample: Sample, products: Sequence[Product]) -> Array:
    features = features_of(sample.climate)
    table = np.array([*features.values(), np.ones(12)])
    rows = {name: row for row, name in enumerate(features)}
    factors = [
        [rows[name] for name in each] + [-1] * (3 - len(each)) for each in products
    ]
    columns = table[factors].prod(axis=1)
    if len(sample.values) == 1:
        columns = columns.mean(axis=1, keepdims=True)
    return np.vstack([columns, sample.values])


def _error(moments: Array, chosen: Sequence[int]) -> float:
    """The squared error in each fold of a fit to the others, summed."""
    kept = np.array([*chosen, -1])
    folds = moments[:, kept[:, None], kept]
    weights = _solved(folds.sum(axis=0) - folds)
    misses = np.hstack([weights, -np.ones((len(folds), 1))])
    return float(np.einsum("fi,fij,fj->", misses, folds, misses))


def _solved(moments: Array) -> Array:
    """Ridge regression. The first column is the constant, which is not shrunk."""
    square = moments[..., :-1, :-1]
    variances = np.diagonal(square, axis1=-2, axis2=-1)
    variances = variances - square[..., 0, :] ** 2 / square[..., 0, :1]
    ridge = np.eye(square.shape[-1]) * (_RIDGE * variances[..., None] + 1e-9)
    return np.linalg.solve(square + ridge, moments[..., :-1, -1:])[..., 0]
