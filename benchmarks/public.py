"""The two public data sets, with every fifth data row held out."""

import os
import sys
from pathlib import Path

DATA_SETS = {"ml-latest-small": "ratings.csv", "movietweetings-100k": "ratings.dat"}


def public_file(name: str) -> Path:
    if "GBE_TEST_DATA" not in os.environ:
        sys.exit(f"Set GBE_TEST_DATA to the folder that holds {' and '.join(DATA_SETS)}.")
    return Path(os.environ["GBE_TEST_DATA"]).absolute() / name / DATA_SETS[name]


def split(file: Path, folder: Path, as_clicks: bool = False) -> tuple[Path, Path]:
    """Write train.csv and test.csv, with the columns user, item and rating."""
    text = file.read_text(encoding="utf-8").replace("::", ",")
    rows = [line.split(",") for line in text.splitlines() if line[0].isdigit()]
    lines = [f"{user},{item},{1 if as_clicks else rating}\n" for user, item, rating, _ in rows]
    folder.mkdir(parents=True, exist_ok=True)
    train, test, header = folder / "train.csv", folder / "test.csv", "user,item,rating\n"
    train.write_text(header + "".join(line for number, line in enumerate(lines, 1) if number % 5))
    test.write_text(header + "".join(lines[4::5]))
    return train, test
