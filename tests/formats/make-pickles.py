#!/usr/bin/env python3
"""Writes the pickles of tests/data/pickles. Run it once with NumPy 1 and once with NumPy 2."""

import pickle
from pathlib import Path

import numpy

folder = Path(__file__).parent.parent / "data" / "pickles"
folder.mkdir(exist_ok=True)
tube = numpy.array([[3, 10.3, 8, 22.5, 32], [4, 11, 8, 23, 32]], numpy.float32)
truth = {
    "labels": ["jump", numpy.str_("跌倒")],
    "train_videos": [numpy.array(["gym/b"])],
    "test_videos": [["gym/a"]],
    "nframes": {"gym/a": numpy.int64(20), "gym/b": 9},
    "resolution": {"gym/a": (48, 96), "gym/b": (48, 96)},
    "gttubes": {"gym/a": {numpy.int32(1): [tube]}, "gym/b": {0: [numpy.asfortranarray(tube.astype(">i4"))]}},
}
for protocol in range(2, 6):
    (folder / f"truth-numpy{numpy.__version__[0]}-protocol{protocol}.pkl").write_bytes(pickle.dumps(truth, protocol))
scored = numpy.array([[3, 10, 8, 22, 32, 0.5], [4, 11, 8, 23, 32, 0.25]], numpy.float32)
(folder / "tubes.pkl").write_bytes(pickle.dumps({0: [], 1: [("gym/a", numpy.float32(0.375), scored)]}, 4))
(folder / "frames.pkl").write_bytes(pickle.dumps([numpy.array([0, 3, 1, 0.5, 10, 8, 22, 32], numpy.float32)], 4))
