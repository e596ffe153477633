"""Fits WEIGHTS and BASE for solo/story/suggest.py. It needs scikit-learn.

The weighed cases are kept out of learn.py, so the weights suit words that nobody prepared.
"""

from pathlib import Path

from run import cases
from sklearn.linear_model import LogisticRegression

from solo.content.library import Library
from solo.story.suggest import evidence

rows = [
    (seen, factor in plain)
    for path in sorted(Path(__file__).parent.glob("weighed-*.yaml"))
    for action, factors, plain, arguable in cases(path)
    for factor, seen in zip(factors, evidence(action, factors, Library().vocabulary), strict=True)
    if factor not in arguable
]
fitted = LogisticRegression(C=30).fit(*zip(*rows, strict=True))
print(f"WEIGHTS = {tuple(fitted.coef_[0].round(1).tolist())}\nBASE = {fitted.intercept_[0]:.1f}")
