"""Prints the accuracy table of docs/methods.md: gbe beside Surprise on the two public data sets."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb
import surprise

DATA_SETS = {"ml-latest-small": "ratings.csv", "movietweetings-100k": "ratings.dat"}


def split(file: Path, folder: Path) -> tuple[Path, Path]:
    """Write every fifth data row to a test file, and the others to a training file."""
    lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
    header = [] if lines[0][0].isdigit() else [lines.pop(0)]
    train, test = folder / f"train{file.suffix}", folder / f"test{file.suffix}"
    train.write_text("".join(header + [line for n, line in enumerate(lines, 1) if n % 5]))
    test.write_text("".join(header + lines[4::5]))
    return train, test


def gbe_figures(train: Path, test: Path) -> dict[str, float]:
    out = train.parent
    command = [sys.executable, "-m", "gbe", "compare", str(train), "--test", str(test)]
    subprocess.run([*command, "--out", str(out)], check=True, stdout=subprocess.DEVNULL)
    with duckdb.connect(out / "gbe.duckdb", read_only=True) as connection:
        return dict(
            connection.sql("""
                (select 'RMSE, `' || method || '`', rmse from rmse
                 where split = 'test' order by rmse desc)
                union all
                (select 'nDCG@10, `' || method || '`', ndcg from ranking_quality order by ndcg)
            """).fetchall()
        )


def surprise_figures(train: Path, test: Path) -> dict[str, float]:
    separator, skipped = (",", 1) if train.suffix == ".csv" else ("::", 0)
    reader = surprise.Reader(
        line_format="user item rating timestamp", sep=separator, skip_lines=skipped
    )
    data = surprise.Dataset.load_from_file(str(train), reader)
    ratings = [row[2] for row in data.raw_ratings]
    reader.rating_scale = (min(ratings), max(ratings))
    trainset, testset = (
        data.build_full_trainset(),
        data.construct_testset(data.read_ratings(str(test))),
    )
    similarity = {"name": "pearson_baseline", "user_based": False}
    models = {
        "`BaselineOnly`": surprise.BaselineOnly(verbose=False),
        "`SVD`": surprise.SVD(random_state=0),
        "item `KNNBaseline`": surprise.KNNBaseline(sim_options=similarity, verbose=False),
    }
    return {
        f"RMSE, Surprise {name}": surprise.accuracy.rmse(model.fit(trainset).test(testset), False)
        for name, model in models.items()
    }


def main() -> None:
    if "GBE_TEST_DATA" not in os.environ:
        sys.exit(f"Set GBE_TEST_DATA to the folder that holds {' and '.join(DATA_SETS)}.")
    columns = []
    for name, file in DATA_SETS.items():
        with tempfile.TemporaryDirectory() as folder:
            files = split(Path(os.environ["GBE_TEST_DATA"]) / name / file, Path(folder))
            columns.append(surprise_figures(*files) | gbe_figures(*files))
    print(f"| | {' | '.join(DATA_SETS)} |\n|---|---|---|")
    for label in columns[0]:
        print(f"| {label} | {' | '.join(f'{column[label]:.4f}' for column in columns)} |")


if __name__ == "__main__":
    main()
