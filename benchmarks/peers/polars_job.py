"""The baseline job as a one-off Polars script: no checks, integer ids, nothing stored but CSVs."""

import json
import sys
from pathlib import Path

import polars as pl

TOP_N = 10


def main(data: Path, out: Path) -> None:
    train, test = pl.read_csv(data / "train.csv"), pl.read_csv(data / "test.csv")
    mean, low, high = train.select(
        mean=pl.mean("rating"), low=pl.min("rating"), high=pl.max("rating")
    ).row(0)
    bias = pl.mean("rating") - mean
    users = train.group_by("user").agg(user_bias=bias)
    items = train.group_by("item").agg(item_bias=bias, count=pl.len())
    prediction = mean + pl.col("user_bias").fill_null(0) + pl.col("item_bias").fill_null(0)

    scored = test.join(users, on="user", how="left").join(items, on="item", how="left")
    rmse = scored.select(((prediction.clip(low, high) - pl.col("rating")) ** 2).mean().sqrt())

    order = items.sort(
        pl.col("count") < 20, -pl.col("item_bias").round(9), pl.col("item").cast(pl.String)
    ).with_row_index("place")
    seen = pl.concat([train, test]).lazy()
    in_the_way = (
        seen.join(order.lazy().select("item", "place"), on="item")
        .join(seen.group_by("user").len(), on="user")
        .filter(pl.col("place") < TOP_N + pl.col("len"))
        .select("user", "place")
        .collect()
    )
    top = (
        users.join(in_the_way.group_by("user").len(), on="user", how="left")
        .with_columns(place=pl.int_ranges(TOP_N + pl.col("len").fill_null(0), dtype=pl.UInt32))
        .explode("place")
        .join(in_the_way, on=["user", "place"], how="anti")
        .join(order, on="place")
        .sort("user", "place")
        .with_columns(rank=pl.int_range(1, pl.len() + 1).over("user"))
        .filter(pl.col("rank") <= TOP_N)
        .select("user", "rank", "item", prediction=prediction)
    )
    for name, frame in [("recommendations", top), ("user_bias", users), ("item_bias", items)]:
        frame.write_csv(out / f"{name}.csv")
    (out / "summary.json").write_text(json.dumps({"rmse": rmse.item()}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
