"""Each tool must see in an export exactly the labels that went into the project."""

import pickle
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

import datumaro
import numpy
import pandas
import trackeval
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

ROOT = Path(__file__).resolve().parents[2]
JOINTS = (
    "nose,chest,right shoulder,right elbow,right wrist,left shoulder,left elbow,left wrist,"
    "right hip,right knee,right ankle,left hip,left knee,left ankle"
).split(",")
ACTION = '=say "<b>hi</b>", 行走'


def cli(*arguments):
    subprocess.run([ROOT / "build/release/bin/kinemark-cli", *arguments], check=True, capture_output=True)


def place(least, most):
    return random.randint(4 * least, 4 * most) / 4


class ConsumersTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        random.seed(1)
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.project = cls.folder / "study.kinemark"
        # Person 2 is gone on frames 5 to 9.
        places = [(frame, person) for frame in range(20) for person in (1, 2) if person == 1 or not 5 <= frame < 10]
        cls.boxes = {key: [place(0, 60), place(0, 20), place(5, 30), place(5, 25)] for key in places}
        cls.poses = {key: [[place(1, 95), place(1, 47), random.randint(1, 2)] for _ in JOINTS] for key in places}
        rows = [{"clip": "clip20", "kind": "tube", "frame": 0, "last_frame": 12, "person": 1, "action": ACTION}]
        for frame, person in places:
            row = {"clip": "clip20", "kind": "person", "frame": frame, "person": person}
            row |= zip(("x", "y", "width", "height"), cls.boxes[frame, person])
            for name, (x, y, flag) in zip(JOINTS, cls.poses[frame, person]):
                row |= {f"{name} x": x, f"{name} y": y, f"{name} state": "visible" if flag == 2 else "invisible"}
            rows.append(row)
        pandas.DataFrame(rows).to_csv(cls.folder / "labels.csv")
        cli("new", cls.project, ROOT / "tests/data/clip20.mp4")
        cli("import", cls.project, cls.folder / "labels.csv")

    def export(self, name, path):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        cli("export", self.project, self.folder / path, "--to", name)
        return str(self.folder / path)

    def test_pycocotools(self):
        coco = COCO(self.export("coco", "coco.json"))
        entries = {(entry["image_id"] - 1, entry["track_id"]): entry for entry in coco.anns.values()}
        self.assertEqual({key: entry["bbox"] for key, entry in entries.items()}, self.boxes)
        self.assertEqual({key: numpy.reshape(e["keypoints"], (-1, 3)).tolist() for key, e in entries.items()}, self.poses)
        evaluation = COCOeval(coco, coco.loadRes([entry | {"score": 1} for entry in entries.values()]), "keypoints")
        evaluation.params.kpt_oks_sigmas = numpy.full(len(JOINTS), 0.05)
        evaluation.evaluate()
        evaluation.accumulate()
        evaluation.summarize()
        self.assertEqual(evaluation.stats[0], 1)

    def seen_by_datumaro(self, path, name, kind):
        items = datumaro.Dataset.import_from(path, name)
        return [(item, each) for item in items for each in item.annotations if isinstance(each, kind)]

    def test_datumaro_reads_cvat(self):
        seen = self.seen_by_datumaro(self.export("cvat", "cvat/annotations.xml"), "cvat", datumaro.Bbox)
        boxes = {(item.attributes["frame"], box.attributes["track_id"]): box for item, box in seen}
        inside = {key: list(box.get_bbox()) for key, box in boxes.items() if not box.attributes["outside"]}
        self.assertEqual(inside, self.boxes)
        self.assertEqual(boxes[12, 1].attributes["action"], ACTION)

    def test_datumaro_reads_coco(self):
        path = self.export("coco", "coco/annotations/person_keypoints_default.json")
        (self.folder / "coco/images/default").mkdir(parents=True)
        seen = self.seen_by_datumaro(path, "coco_person_keypoints", datumaro.Points)
        poses = [
            numpy.column_stack([numpy.reshape(pose.points, (-1, 2)), [flag.value for flag in pose.visibility]]).tolist()
            for _, pose in seen
        ]
        self.assertCountEqual(poses, self.poses.values())

    def test_datumaro_reads_mot(self):
        sequence = Path(self.export("mot-sequences", "sequences"), "clip20")
        (sequence / "gt/labels.txt").write_text("person\n")
        seen = self.seen_by_datumaro(str(sequence), "mot_seq", datumaro.Bbox)
        boxes = {(int(item.id) - 1, box.attributes["track_id"]): list(box.get_bbox()) for item, box in seen}
        self.assertEqual(boxes, self.boxes)

    def test_trackeval(self):
        self.export("mot", "trackers/ours/data/clip20.txt")
        settings = {"GT_FOLDER": self.export("mot-sequences", "truth"), "TRACKERS_FOLDER": str(self.folder / "trackers")}
        data = trackeval.datasets.MotChallenge2DBox(settings | {"SKIP_SPLIT_FOL": True, "SEQ_INFO": {"clip20": None}})
        raw = data.get_raw_seq_data("ours", "clip20")
        boxes = {(f, n): box.tolist() for f in range(20) for n, box in zip(raw["gt_ids"][f], raw["gt_dets"][f])}
        self.assertEqual(boxes, self.boxes)
        result = trackeval.metrics.CLEAR().eval_sequence(data.get_preprocessed_seq_data(raw, "pedestrian"))
        self.assertEqual(result["MOTA"], 1)

    def test_pickle_of_ground_truth(self):
        truth = pickle.loads(Path(self.export("multisports", "truth.pkl")).read_bytes())
        (tube,) = truth["gttubes"]["clip20"][truth["labels"].index(ACTION)]
        rows = [[f + 1, x, y, x + w, y + h] for (f, n), (x, y, w, h) in self.boxes.items() if n == 1 and f <= 12]
        self.assertEqual(tube.tolist(), rows)
        self.assertEqual(truth["test_videos"], [["clip20"]])
        self.assertEqual((truth["nframes"], truth["resolution"]), ({"clip20": 20}, {"clip20": (48, 96)}))

    def test_pickles_of_detections(self):
        def both(name):
            cli("convert", ROOT / "tests/data/pickles" / name, self.folder / name, "--to", "multisports")
            return [pickle.loads((folder / name).read_bytes()) for folder in (ROOT / "tests/data/pickles", self.folder)]

        numpy.testing.assert_array_equal(*both("frames.pkl"))
        given, written = both("tubes.pkl")
        numpy.testing.assert_equal(written[1], given[1])
        self.assertEqual(list(written), list(range(66)))

    def test_pandas(self):
        table = pandas.read_csv(self.export("csv", "table.csv"))
        people = table[table.kind == "person"]
        self.assertEqual({(r.frame, r.person): [r.x, r.y, r.width, r.height] for r in people.itertuples()}, self.boxes)
        self.assertEqual(table[table.kind == "tube"].action.item(), "'" + ACTION)


if __name__ == "__main__":
    unittest.main(buffer=True)
