#!/usr/bin/env python3
"""Times every label format through kinemark-cli, both ways, beside the tools that read it today.

Usage: formats.py KINEMARK-CLI FOLDER [FORMAT...]. Run it with a Python that has tests/consumers/requirements.txt.
"""

import json
import multiprocessing
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Callable, NamedTuple

SIZES = (45_000, 450_000)
PEOPLE = 150
JOINTS = (
    "nose,chest,right shoulder,right elbow,right wrist,left shoulder,left elbow,left wrist,"
    "right hip,right knee,right ankle,left hip,left knee,left ankle"
).split(",")
PEERS = {
    "coco": "from pycocotools.coco import COCO; COCO(path)",
    "mot": "import numpy; numpy.loadtxt(path, delimiter=',')",
    "hieve-tracks": "import numpy; numpy.loadtxt(path, delimiter=',')",
    "pku-mmd": "import numpy; numpy.loadtxt(path, delimiter=',')",
    "csv": "import pandas; pandas.read_csv(path)",
    "ava": "import pandas; pandas.read_csv(path, header=None)",
    "cvat": "from xml.etree import ElementTree; ElementTree.parse(path)",
    "multisports": "import pickle; pickle.load(open(path, 'rb'))",
}
ANY_JSON = "import json; json.load(open(path))"


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run(*command: object) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen([str(part) for part in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"Failed: {process.args}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def median_of(work: Callable[[], Cost]) -> Cost:
    costs = [work() for _ in range(int(os.environ.get("RUNS", "3")))]
    return Cost(*map(statistics.median, zip(*costs)))


def place(most: int) -> float:
    return round(random.uniform(0, most), 2)


def write_coco(path: Path, size: int) -> None:
    """Still images of 15 people with 17 joints each, as in COCO's own files."""
    images = [{"id": n, "file_name": f"{n:012}.jpg", "width": 1920, "height": 1080} for n in range(size // 15)]
    category = {"id": 1, "name": "person", "keypoints": [f"joint_{n}" for n in range(17)], "skeleton": []}
    with path.open("w") as out:
        out.write(json.dumps({"images": images, "categories": [category]})[:-1] + ', "annotations": [')
        for n in range(size):
            entry = {"id": n, "image_id": n // 15, "category_id": 1, "iscrowd": 0, "area": place(9000)}
            entry["bbox"] = [place(1800), place(900), place(100), place(200)]
            entry["num_keypoints"] = 17
            entry["keypoints"] = [v for _ in range(17) for v in (place(1920), place(1080), random.randint(1, 2))]
            out.write(("," if n else "") + json.dumps(entry))
        out.write("]}")


def write_crowd(path: Path, size: int) -> None:
    """150 people with a box and a pose on every frame, and another action every 100 frames."""
    with path.open("w") as out:
        joints = ",".join(f"{joint} x,{joint} y,{joint} state" for joint in JOINTS)
        out.write(f"clip,kind,frame,last_frame,person,action,x,y,width,height,{joints}\n")
        for n in range(size):
            frame, person = divmod(n, PEOPLE)
            pose = ",".join(f"{place(1920)},{place(1080)},visible" for _ in JOINTS)
            out.write(f"crowd,person,{frame},,{person},,{place(1800)},{place(900)},{place(99)},{place(199)},{pose}\n")
            if frame % 100 == 0:
                out.write(f"crowd,tube,{frame},{frame + 99},{person},action {random.randint(1, 14)}\n")


def write_ava(path: Path, size: int) -> None:
    with path.open("w") as out:
        for n in range(size):
            corners = ",".join(f"{random.uniform(low, low + 0.5):.3f}" for low in (0, 0, 0.5, 0.5))
            out.write(f"video{n // 3600},{902 + n // 4 % 900:04},{corners},{random.randint(1, 80)},{n // 40 * 4 + n % 4}\n")


def write_pku_mmd(path: Path, size: int) -> None:
    path.write_text("".join(f"{random.randint(1, 51)},{20 * n},{20 * n + 15},2\n" for n in range(size)))


def write_activitynet(path: Path, size: int) -> None:
    def interval() -> dict[str, object]:
        return {"segment": [place(100), 100 + place(100)], "label": f"class {random.randrange(200)}", "score": place(1)}

    path.write_text(json.dumps({"results": {f"v{n}": [interval() for _ in range(100)] for n in range(size // 100)}}))


WRITERS = {"coco": write_coco, "ava": write_ava, "pku-mmd": write_pku_mmd, "activitynet": write_activitynet}


def sample(cli: str, folder: Path, name: str, size: int) -> Path:
    path = folder / f"{name}-{size}"
    if not path.exists():
        random.seed(size)
        if name in WRITERS or name == "crowd":
            # Apart, since a child's peak memory starts at its parent's.
            writer = multiprocessing.Process(target=WRITERS.get(name, write_crowd), args=(path, size))
            writer.start()
            writer.join()
        else:
            run(cli, "convert", sample(cli, folder, "crowd", size), path, "--to", name)
    return path


def measure(cli: str, folder: Path, name: str, size: int) -> list[Cost]:
    path = sample(cli, folder, name, size)
    project = folder / "timed.kinemark"

    def import_anew() -> Cost:
        project.unlink(missing_ok=True)
        run(cli, "new", project)
        return run(cli, "import", project, path, "--from", name)

    return [
        median_of(lambda: run(sys.executable, "-c", f"path = {str(path)!r}; {PEERS.get(name, ANY_JSON)}")),
        median_of(lambda: run(cli, "stats", path, "--from", name)),
        median_of(import_anew),
        median_of(lambda: run(cli, "export", project, folder / "written", "--to", name)),
    ]


def main() -> None:
    cli, folder, *names = sys.argv[1:]
    Path(folder).mkdir(parents=True, exist_ok=True)
    table = json.loads(subprocess.check_output([cli, "formats", "--json"]))
    print("| Format | Size | File | Peer, reading | Reading | Import | Export |\n|---|---|---|---|---|---|---|")
    for name in names or [row["name"] for row in table if row["writes"] and row["name"] != "mot-sequences"]:
        for size in SIZES:
            costs = measure(cli, Path(folder), name, size)
            megabytes = sample(cli, Path(folder), name, size).stat().st_size / 2**20
            print(f"| `{name}` | {size:,} | {megabytes:.0f} MB | {' | '.join(map(str, costs))} |", flush=True)


if __name__ == "__main__":
    main()
