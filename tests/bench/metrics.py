#!/usr/bin/env python3
"""Times `kinemark-cli eval` as a whole process, beside TrackEval and pycocotools, and checks that they agree.

Usage: metrics.py KINEMARK-CLI FOLDER [MOT-CASE...]. A case is a folder named mot17... or mot20..., with gt/ and pred/.
Run it with a Python that has tests/consumers/requirements.txt.
"""

import json
import pickle
import random
import subprocess
import sys
from pathlib import Path
from typing import Callable

import numpy
from formats import Cost, median_of, place, run

TRACKEVAL = """
import sys, trackeval
from pathlib import Path
case, out = Path(sys.argv[1]), Path(sys.argv[2])
data = trackeval.datasets.MotChallenge2DBox({
    "GT_FOLDER": str(case / "gt"), "TRACKERS_FOLDER": str(case), "TRACKERS_TO_EVAL": ["pred"], "TRACKER_SUB_FOLDER": "",
    "BENCHMARK": case.name[:5].upper(), "SKIP_SPLIT_FOL": True, "OUTPUT_FOLDER": str(out.parent),
    "SEQ_INFO": {each.name: None for each in (case / "gt").iterdir()}})
quiet = dict.fromkeys(["PLOT_CURVES", "OUTPUT_SUMMARY", "OUTPUT_DETAILED", "PRINT_RESULTS"], False) | {"LOG_ON_ERROR": None}
metrics = [trackeval.metrics.HOTA(), trackeval.metrics.CLEAR(), trackeval.metrics.Identity()]
result = trackeval.Evaluator(quiet).evaluate([data], metrics)[0]["MotChallenge2DBox"]["pred"]["COMBINED_SEQ"]
out.write_text(str(result["pedestrian"]["HOTA"]["HOTA"].mean()))
"""
PYCOCOTOOLS = """
import sys
from pathlib import Path
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
truth = COCO(sys.argv[1])
scoring = COCOeval(truth, truth.loadRes(sys.argv[2]), "keypoints")
scoring.evaluate(); scoring.accumulate(); scoring.summarize()
Path(sys.argv[3]).write_text(str(scoring.stats[0]))
"""
COCO_JOINTS = ["nose"] + [
    f"{side}_{joint}" for joint in "eye ear shoulder elbow wrist hip knee ankle".split() for side in ("left", "right")
]


def write_poses(truth: Path, predicted: Path, size: int) -> None:
    """Images of 5 people, each with one prediction whose joints are a few pixels off."""
    labels, guesses = [], []
    for n in range(size):
        x, y, height, noise = place(1700), place(700), 60 + place(300), place(12)
        joints = [(x + place(100), y + place(int(height))) for _ in COCO_JOINTS]
        common = {"image_id": n // 5 + 1, "category_id": 1}
        labels.append(common | {"id": n + 1, "iscrowd": 0, "area": 70 * height, "bbox": [x, y, 100, height]})
        labels[-1] |= {"num_keypoints": 17, "keypoints": [round(v, 2) for joint in joints for v in (*joint, 2)]}
        moved = [v for joint in joints for v in (*(round(random.gauss(part, noise), 2) for part in joint), 1)]
        guesses.append(common | {"score": random.random(), "keypoints": moved})
    images = [{"id": n + 1, "file_name": f"{n:012}.jpg", "width": 1920, "height": 1080} for n in range(size // 5)]
    category = {"id": 1, "name": "person", "keypoints": COCO_JOINTS, "skeleton": []}
    truth.write_text(json.dumps({"images": images, "categories": [category], "annotations": labels}))
    predicted.write_text(json.dumps(guesses))


def write_tubes(truth: Path, predicted: Path, size: int) -> None:
    """Clips of 12 tubes of 24 frames in 66 classes, each with one prediction that is off in time and place."""

    def tube(first: int, x: float, *more: float) -> numpy.ndarray:
        return numpy.array([[first + n, x + n, 100, x + n + 60, 260, *more] for n in range(24)], numpy.float32)

    clips = [f"sport/clip{n}" for n in range(size // 12)]
    tubes: dict[str, dict[int, list[numpy.ndarray]]] = {clip: {} for clip in clips}
    guesses: dict[int, list[tuple[str, float, numpy.ndarray]]] = {kind: [] for kind in range(66)}
    for clip in clips * 12:
        kind, first, x, score = random.randrange(66), random.randint(20, 500), place(1100), random.random()
        tubes[clip].setdefault(kind, []).append(tube(first, x))
        guesses[kind].append((clip, score, tube(first + random.randint(-12, 12), x + place(25), score)))
    facts = {"nframes": dict.fromkeys(clips, 600), "resolution": dict.fromkeys(clips, (720, 1280))}
    splits = {"labels": [f"class {n}" for n in range(66)], "train_videos": [[]], "test_videos": [clips]}
    truth.write_bytes(pickle.dumps(facts | splits | {"gttubes": tubes}))
    predicted.write_bytes(pickle.dumps(guesses))


def write_intervals(truth: Path, predicted: Path, size: int) -> None:
    """Clips of 20 intervals in 51 classes, each with five predictions around it."""
    truth.mkdir()
    predicted.mkdir()
    for clip in range(size // 20):
        rows = [(random.randint(1, 51), 200 * n + 100) for n in range(20)]
        (truth / f"{clip:04}-M.txt").write_text("".join(f"{kind},{start},{start + 90},2\n" for kind, start in rows))
        moved = [(kind, start + random.randint(-60, 60)) for kind, start in rows * 5]
        guesses = (f"{kind},{start},{start + 90},{random.random():.6f}\n" for kind, start in moved)
        (predicted / f"{clip:04}-M.txt").write_text("".join(guesses))


def sample(folder: Path, write: Callable[[Path, Path, int], None], size: int) -> list[Path]:
    paths = [folder / f"{write.__name__[6:]}-{size}-{side}" for side in ("truth", "predicted")]
    if not paths[1].exists():
        random.seed(size)
        write(paths[0], paths[1], size)
    return paths


def compare(title: str, ours: list[object], metric: str, peer: list[object], result: Path) -> None:
    own: Cost = median_of(lambda: run(*ours))
    theirs = median_of(lambda: run(sys.executable, "-c", *peer, result))
    value = json.loads(subprocess.check_output([*map(str, ours), "--json"], stderr=subprocess.DEVNULL))["metrics"][metric]
    if abs(value - float(result.read_text())) > 1e-6:
        sys.exit(f"{title}: {metric} is {value}, and the peer's {result.read_text()}")
    print(f"{title}: {own.seconds:.3f} s, peer {theirs.seconds:.2f} s, {theirs.seconds / own.seconds:.1f}x", flush=True)


def main(cli: str, folder: Path, cases: list[Path]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    result = folder / "result"
    for case in cases:
        compare(case.name, [cli, "eval", "tracking", case / "gt", case / "pred"], "HOTA", [TRACKEVAL, case], result)
    for size in (10_000, 100_000):
        poses = sample(folder, write_poses, size)
        compare(f"{size} poses", [cli, "eval", "pose", *poses], "AP", [PYCOCOTOOLS, *poses], result)
    for task, write, full in (
        ("tubes", write_tubes, 37_500),
        ("frame-actions", write_tubes, 37_500),
        ("intervals", write_intervals, 21_000),
    ):
        for size in (full // 10, full):
            paths = sample(folder, write, size)
            print(f"{task}, {size}: {median_of(lambda: run(cli, 'eval', task, *paths)).seconds:.2f} s", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), [Path(case) for case in sys.argv[3:]])
