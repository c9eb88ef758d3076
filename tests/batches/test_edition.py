import csv
import hashlib
import json
import os
import shlex
import signal
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from PIL import Image
from pypdf import PdfReader

import art
from art.compose.batches import plan_edition
from art.compose.catalogue import Catalogue
from art.products.batch import job
from art.products.batch.folder import Folder
from art.products.batch.pools import DIED, Failure, LocalWorkers
from art.products.batch.run import run_batch
from art.products.seed_lists import read_seeds
from art.render.painter import Painter
from tests.batches.conftest import SIX
from tests.batches.plates import TINY, contents, die_on_three, edition, manifest, start, times, until


def orders(*arguments):
    return plan_edition([*TINY, *arguments], Catalogue()).orders


def test_the_listings_agree_with_the_files(six):
    works = manifest(six)["works"]
    rows = list(csv.DictReader((six / "works.csv").read_text("utf-8-sig").splitlines()))
    assert [work["number"] for work in works] == [f"{n}/6" for n in range(1, 7)]
    for work, row in zip(works, rows, strict=True):
        assert (
            hashlib.sha256((six / work["file"]).read_bytes()).hexdigest() == work["sha256"] == row["sha256"]
        )
        assert art.inspect(six / work["file"])["fingerprint"] == work["fingerprint"]
        metadata = json.loads((six / "metadata" / f"{work['name']}.json").read_text())
        assert (six / "metadata" / metadata["image"]).samefile(six / work["file"])
        assert {one["trait_type"]: one["value"] for one in metadata["attributes"]} == work["traits"]
        assert work["traits"]["start.fold"] == art.inspect(six / work["recipe"])["recipe"]["start"]["fold"]
    assert sum(work["proposed"] for work in works) == 3
    assert Image.open(six / "contact-sheet.jpg").width > 900
    assert not any(str(Path(__file__).parent).encode() in data for data in contents(six).values())


@pytest.mark.parametrize("listing", ["manifest.json", "proposal.json", "metadata/0001-1.json"])
def test_a_listing_is_not_taken_for_a_work(six, listing):
    with pytest.raises(art.PetriError, match=r"works/ folder|picks="):
        art.inspect(six / listing)


def test_a_work_is_the_same_alone(six):
    assert art.still(*TINY, seed=4).save("a.png").read_bytes() == (six / "works/0004-4.png").read_bytes()


@pytest.mark.parametrize(
    ("keys", "paintings"), [("", 1), ("view.crop=[0,0.2,1,0.8]", 1), ("view.crop=[0.4,0.4,0.5,0.5]", 2)]
)
def test_a_work_of_600_px_is_cut_from_its_proof_and_is_still_its_still(keys, paintings, monkeypatch):
    keys, painters, paint = [*keys.split(), "size=600"], set(), Painter.paint
    monkeypatch.setattr(Painter, "paint", lambda self, *more: (painters.add(self), paint(self, *more))[1])
    made = edition("seeds=4", *keys)
    assert sum(painter.grid.width >= 600 for painter in painters) == paintings
    assert art.still(*TINY, *keys, seed=4).save("a.png").read_bytes() == made.works[0].read_bytes()
    record = made.exhibition.works[0].record
    assert 1500 <= max(Image.open(made.folder / record.preview).size) <= 3000


def test_growing_leaves_earlier_works_alone(out):
    before = times(out, "works/*") | times(out, "metadata/*")
    edition("seeds=1..6,moss")
    assert before.items() < (times(out, "works/*") | times(out, "metadata/*")).items()
    assert manifest()["works"][6]["number"] == "7/7"


@pytest.mark.parametrize("change", ["palette=reef", "size=50", "format=jpg", "seeds=2..7", "seeds=1..2"])
def test_another_edition_is_refused_and_nothing_is_touched(out, change):
    before = contents(out)
    with pytest.raises(art.PetriError, match="holds a different edition"):
        edition(*SIX, change)
    assert contents(out) == before


def test_overwrite_replaces_only_the_edition(out):
    (out / "works/notes.txt").write_text("mine")
    edition("seeds=2", "overwrite=true")
    assert sorted(path.name for path in (out / "works").iterdir()) == ["0001-2.png", "notes.txt"]


def test_folders_that_are_foreign_busy_or_newer_are_refused(out):
    Path("site").mkdir()
    Path("site/index.html").write_text("mine")
    with pytest.raises(art.PetriError, match=r"its own index\.html"):
        edition("seeds=1", "overwrite=true", out="site")
    with Folder(out).held("edition", False), pytest.raises(art.PetriError, match="Another run"):
        edition(*SIX)
    (out / "manifest.json").write_text('{"format": 3, "kind": "edition"}')
    with pytest.raises(art.PetriError, match=r"manifest\.json has format 3"):
        edition(*SIX)


def test_a_retouched_work_is_kept_and_a_lost_one_is_made_again(out, six):
    (out / "works/0002-2.png").write_bytes(b"retouched")
    (out / "works/0003-3.png").unlink()
    edition(*SIX)
    (aside,) = (out / "altered").iterdir()
    assert aside.read_bytes() == b"retouched"
    assert contents(six).items() <= contents(out).items()


@pytest.mark.parametrize(("stop", "workers"), [(signal.SIGINT, 1), (signal.SIGKILL, 2)])
def test_a_stopped_run_resumes_to_the_same_files(six, stop, workers):
    running = start("edition", *TINY, *SIX, f"workers={workers}", "out=out")
    until(lambda: list(Path("out").glob("recipes/*")) or running.poll() is not None)
    (os.killpg if stop == signal.SIGINT else os.kill)(running.pid, stop)
    _, errors = running.communicate(timeout=100)  # It returns only when the workers have gone too.
    assert "Traceback" not in errors
    assert running.returncode == (130 if stop == signal.SIGINT else -9)
    finished = times("out", "recipes/*")
    edition(*SIX)
    assert finished.items() <= times("out", "recipes/*").items()
    assert contents("out") == contents(six)


@pytest.mark.slow
def test_ctrl_c_while_a_worker_starts_prints_no_traceback():
    running = start("edition", *TINY, *SIX, "workers=2", "out=out")
    children = psutil.Process(running.pid).children
    until(lambda: any("--pipe" in child.cmdline() for child in children()))
    os.killpg(running.pid, signal.SIGINT)
    printed, errors = running.communicate(timeout=100)
    assert (running.returncode, printed) == (130, "") and "Traceback" not in errors


def test_a_task_that_fails_or_kills_its_worker_harms_no_other():
    with closing(LocalWorkers(1, 1)) as pool:
        results = dict(pool.run(die_on_three, [2, 0, 3, 4]))
    assert (results[2], results[4], results[3]) == (6, 3, Failure(DIED))
    assert "ZeroDivisionError" in results[0].cause


def test_a_failure_is_passed_on_without_its_folders(monkeypatch):
    monkeypatch.setenv("HOME", "/home/Jo Doe")
    assert Failure("/home/Jo Doe/.cache/recordings: Full.").public == "recordings: Full."


def test_a_failed_work_is_reported_and_tried_again(out, monkeypatch):
    def full_disk(path):
        raise OSError(28, "No space left on device", str(path.absolute()))

    with monkeypatch.context() as patch:
        patch.setattr(job, "read_provenance", full_disk)
        assert "No space left" in edition("seeds=1..7").failed["0007-7"]
    assert (
        manifest()["failed"][0]["cause"]
        == "0007-7.png: No space left on device. Free some space, or write elsewhere."
    )
    assert len(manifest()["works"]) == len(list(out.glob("works/*"))) == 6
    assert not edition("seeds=1..7").failed


def test_picks_print_in_order_with_numbers_and_certificates(six):
    picks = json.loads((six / "proposal.json").read_text())
    picks["picks"] = picks["picks"][:0:-1]
    Path("picks.json").write_text(json.dumps(picks))
    keys = ["picks=picks.json", "proofs=1", "caption=true", "certificates=true", "title=Tide", "format=tif"]
    keys += ["paper=a6", "dpi=40", "workers=0", "out=out"]
    made = run_batch(plan_edition([*keys, "of=9"], Catalogue()))
    found = [art.inspect(file) for file in made.works]
    assert [one["fingerprint"] for one in found] == [pick["fingerprint"] for pick in picks["picks"]]
    assert [(one["output"]["number"], one["output"]["title"]) for one in found] == [
        ("1/9", "Tide"),
        ("AP 1/1", "Tide"),
    ]
    assert "1/9" in PdfReader(min(Path("out/certificates").iterdir())).pages[0].extract_text()
    with pytest.raises(art.PetriError, match="bears the number 1/9, not 1/10"):
        run_batch(plan_edition([*keys, "of=10"], Catalogue()))
    Path("picks.json").write_text(json.dumps(picks | {"format": 3}))
    with pytest.raises(art.PetriError, match=r"picks\.json has format 3"):
        orders("picks=picks.json")


def test_the_artist_overrules_the_curator(out):
    works = manifest()["works"]
    proposed, other = (next(w["seed"] for w in works if w["proposed"] == wanted) for wanted in (True, False))
    edition(*SIX, f"accept={other}", f"reject={proposed}")
    now = {work["seed"]: (work["verdict"], work["proposed"]) for work in manifest()["works"]}
    assert (now[other], now[proposed]) == (("accepted", True), ("rejected", False))


def test_numbers_proofs_masters_and_repeats():
    listed = orders("seeds=5,007,7,5", "proofs=[7,x]", "of=50")
    assert [(one.number, one.seed) for one in listed] == [
        ("1/50", "5"),
        ("2/50", "007"),
        ("AP 1/2", "7"),
        ("AP 2/2", "x"),
    ]
    assert plan_edition(["seeds=5,007,7,5"], Catalogue()).show.repeated == ["5"]
    few, many = ([one.seed for one in orders("seed=m", f"count={n}", "proofs=2")] for n in (3, 9))
    assert (few[:3], few[3:]) == (many[:3], many[9:])
    assert [one.seed for one in orders("count=3")] == [one.seed for one in orders("master=1", "count=3")]
    assert len({*many, *(one.seed for one in orders("master=n", "count=9"))}) == 20


def test_each_work_runs_on_the_batchs_device():
    batch = plan_edition([*TINY, "seeds=1", "device=cuda"], Catalogue())
    assert batch.compose(batch.orders[0]).work_format.settings.device == "cuda"


def test_a_copied_command_names_the_same_work():
    batch = plan_edition(
        ["seeds=it's $(a) b,\"'q'\"", "start.fold=3", "palette.colours=[#ff8800]"], Catalogue()
    )
    for order in batch.orders:
        assert art.recipe_for(*shlex.split(order.command)[2:]) == batch.compose(order).recipe


@pytest.mark.parametrize(
    ("text", "seeds"),
    [
        ("8..10,moss", ["8", "9", "10", "moss"]),
        ("008..010", ["008", "009", "010"]),
        ("[0x1f, 12e345,'a,b',海]", ["0x1f", "12e345", "a,b", "海"]),
        ("range(1,6,2)", ["1", "3", "5"]),
        ("../x,=1+1", ["../x", "=1+1"]),
    ],
)
def test_typed_seeds(text, seeds):
    assert read_seeds(text, "seeds") == seeds


@pytest.mark.parametrize(
    "text",
    [
        "007\n海\n=1+1\n",
        "\ufeff007\r\n\r\n 海 \r\n=1+1",
        "My list\n\nName;SEED\nx;007\n;\ny;海\nz;'=1+1\n",
        '"seed"\t"note"\n"007"\ta, b\n海\t\n=1+1\t\n',
    ],
)
def test_seed_files_as_people_save_them(text):
    Path("list.csv").write_bytes(text.encode())
    assert read_seeds("list.csv", "seeds") == ["007", "海", "=1+1"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "Say which works"),
        ("seeds=9..1", "runs backwards"),
        ("seeds=1-50", "two dots"),
        ("seeds=1..99999999999999", "the limit"),
        ("seeds=gone.txt", "does not exist"),
        ("seeds=gone.xlsx", "does not exist"),
        ("picks=.", "is a folder"),
        ("seeds=table.csv", "line 1, has several values"),
        ("seedz=1", "Did you mean seeds"),
        ("seeds=1 format=bmp", "Unknown format"),
        ("seeds=1..50 style=glwo", "Did you mean glow"),
        ("seeds=1..3 of=2", "fewer than"),
        (f"seeds=1 caption=true title={'x' * 121}", "at most 120"),
        ("seeds=1..3 number=7/50", "numbers its own works"),
        ("seeds=1 accept=2", "not in this edition"),
        ("seeds=1 format=jpg bits=16", "cannot hold 16 bits"),
        ("seeds=1 scheduler=nowhere", "scheduler cannot be"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(arguments, message):
    Path("table.csv").write_text("1,2\n")
    with pytest.raises(art.PetriError, match=message):
        edition(*arguments.split())
    assert not Path("out").exists()
