"""Prints each scikit-learn peer's test RMSE over five folds, as JSON lines. Arguments: a folder, and the sets as JSON."""

import json
import sys
import warnings

import numpy as np
from sklearn.linear_model import ARDRegression, BayesianRidge, LassoCV, OrthogonalMatchingPursuitCV
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

warnings.simplefilter("ignore")


def rmse(peer: type, name: str, target: str, features: int) -> float:
    table = np.genfromtxt(f"{sys.argv[1]}/{name}.csv", delimiter=",", names=True)
    x, y = np.column_stack([table[column] for column in table.dtype.names[:features]]), table[target]
    predicted = cross_val_predict(make_pipeline(StandardScaler(), peer()), x, y, cv=PredefinedSplit(np.arange(len(y)) % 5))
    return float(np.sqrt(np.mean((predicted - y) ** 2)))


for peer in (ARDRegression, LassoCV, OrthogonalMatchingPursuitCV, BayesianRidge):
    errors = [rmse(peer, name, **spec) for name, spec in json.loads(sys.argv[2]).items()]
    print(json.dumps({"peer": peer.__name__, "errors": errors}), flush=True)
