"""EASE (Steck, 2019): a ridge regression of each item on all the others, in closed form.

    G = XᵀX      P = (G + diag(200 · mean(x²) + 0.5 · G_jj))⁻¹      w_ji = −P_ji / P_ii

X holds how much each user liked each item. A Python model returns one table, so this one holds the
entries of three sparse matrices: the weights, the list scores and the neighbours.
"""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from sparse_dot_topn import sp_matmul_topn
from threadpoolctl import threadpool_limits

Array = NDArray[Any]
Matrix = Any  # SciPy's sparse matrices have no types.

WEIGHTS, SCORES, NEIGHBORS = 1, 2, 3
RIDGE, OWN_RIDGE = 200, 0.5
# Past this many items, one needs a few ratings to be worth its place in the inverse.
ANY_ITEMS, FEW_RATINGS = 3000, 5
# Scoring costs ratings times weights kept, and with more ratings the largest weights carry more.
WEIGHTS_KEPT, WEIGHTS_KEPT_IF_LARGE, LARGE = 400, 100, 2_000_000
# Likings are multiples of 2⁻²⁰. With weights in these steps, a sum equals SQL's to the last bit.
WEIGHT_STEP = 2.0**-26
# The most-rated items are multiplied as dense blocks, in double precision if they are all.
DENSE_ITEMS = 600
BLOCK_ITEMS, BLOCK_USERS = 250, 4000


def model(dbt: Any, session: Any) -> Any:
    cells = dbt.ref("gbe", "int_fit_matrix")
    users, items = dbt.ref("gbe", "int_fit_users"), dbt.ref("gbe", "int_fit_items")
    barred = dbt.ref("gbe", "item_bias").filter("not is_eligible").project("item_key").fetchnumpy()
    jobs = dbt.ref("gbe", "int_ease_jobs").order("list_key").fetchall()

    parts = [entries(0, 0, sparse.csr_array((0, 0)), np.empty(0, int), np.empty(0, int))]
    for fit_key in sorted({job[1] for job in jobs}):
        in_fit, lists = f"fit_key = {fit_key}", [job for job in jobs if job[1] == fit_key]
        user_keys = users.filter(in_fit).order("position").fetchnumpy()["user_key"]
        item_keys = items.filter(in_fit).order("position").fetchnumpy()["item_key"]
        train, test = (
            read_likings(cells.filter(f"{in_fit} and {split}"), (len(user_keys), len(item_keys)))
            for split in ("not is_held_out", "is_held_out")
        )
        *_, offered, neighbor_count, max_items = lists[0]
        head = most_rated(train, max_items)
        likings, head_keys = train[:, head], item_keys[head]

        say(train, f"relating {len(head):,} items")
        precision = invert(likings, np.square(train.data, dtype=float).mean())
        kept = WEIGHTS_KEPT if train.nnz <= LARGE else WEIGHTS_KEPT_IF_LARGE
        weights = largest_weights(precision, kept)

        say(train, f"scoring for {len(user_keys):,} users")
        for list_key, _, is_result, *_ in lists:
            hidden = pattern(likings)
            allowed = np.ones(len(head))
            if is_result:
                hidden += pattern(test[:, head])
                allowed[np.isin(head_keys, barred["item_key"])] = 0
            scores = best_scores(likings, weights @ sparse.diags_array(allowed), hidden, offered)
            parts.append(entries(SCORES, list_key, scores, user_keys, head_keys))
            if is_result:
                say(train, "finding similar items")
                parts.append(entries(WEIGHTS, list_key, weights, head_keys, head_keys))
                for strengths, shared in (
                    head_neighbors(precision, pattern(train), head, neighbor_count),
                    other_neighbors(pattern(train), head, neighbor_count),
                ):
                    parts.append(
                        entries(NEIGHBORS, list_key, strengths, item_keys, item_keys, shared)
                    )

    columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    session.register("gbe_ease_solution", columns)
    return session.sql("from gbe_ease_solution")


def read_likings(cells: Any, shape: tuple[int, int]) -> Matrix:
    """A rating at the bottom of the scale is a stored 0: it casts no vote, but it is seen."""
    found = cells.project("user_position, item_position, liking::float").fetchnumpy()
    users, items, likings = found.values()
    matrix = sparse.coo_array((likings, (users, items)), shape=shape)
    matrix.has_canonical_format = True  # No pair repeats, and two conversions beat SciPy's sort.
    return matrix.tocsc().tocsr()


def most_rated(train: Matrix, max_items: int) -> Array:
    """Return the items to invert, in the order of their ids."""
    counts = np.bincount(train.indices, minlength=train.shape[1])
    size = max(min(ANY_ITEMS, int((counts > 0).sum())), int((counts >= FEW_RATINGS).sum()))
    return np.sort(np.argsort(-counts, kind="stable")[: min(size, max_items)])


def invert(likings: Matrix, mean_square: float) -> Array:
    gram = gram_matrix(likings)
    ridge = RIDGE * (mean_square or 1) + OWN_RIDGE * gram.diagonal()
    gram[np.diag_indices_from(gram)] += ridge
    factor, invert_factored = linalg.get_lapack_funcs(("potrf", "potri"), (gram,))
    upper = invert_factored(factor(gram.T, overwrite_a=True)[0], overwrite_c=True)[0]
    precision: Array = upper + upper.T
    precision[np.diag_indices_from(precision)] /= 2
    return np.ascontiguousarray(precision)


def gram_matrix(likings: Matrix) -> Array:
    size = likings.shape[1]
    by_count = np.argsort(-np.bincount(likings.indices, minlength=size), kind="stable")
    common, rare = np.sort(by_count[:DENSE_ITEMS]), np.sort(by_count[DENSE_ITEMS:])
    kind = np.float32 if len(rare) else np.float64

    def with_common(users: slice) -> Array:
        block = likings[users]
        dense = block[:, common].toarray().astype(kind, copy=False)
        return np.vstack([dense.T @ dense, block[:, rare].T.tocsr() @ dense])

    rares = likings[:, rare]
    raters, gram = rares.T.tocsr(), np.empty((size, size), kind)

    def among_rare(items: slice) -> None:
        gram[np.ix_(rare[items], rare)] = (raters[items] @ rares).toarray()

    with threadpool_limits(1):
        products = sum(in_threads(with_common, blocks(likings.shape[0], BLOCK_USERS)))
    gram[np.ix_(np.r_[common, rare], common)] = products
    gram[np.ix_(common, rare)] = gram[np.ix_(rare, common)].T
    list(in_threads(among_rare, blocks(len(rare), BLOCK_ITEMS)))
    return gram


def largest_weights(precision: Array, kept: int) -> Matrix:
    def prune(items: slice) -> Matrix:
        weights = -precision[items] / precision.diagonal()
        np.fill_diagonal(weights[:, items], 0)
        return largest_per_row(weights, np.abs(weights), kept)

    weights = sparse.vstack([*in_threads(prune, blocks(len(precision), BLOCK_ITEMS))]).astype(float)
    weights.data = np.round(weights.data / WEIGHT_STEP) * WEIGHT_STEP
    weights.eliminate_zeros()
    return weights


def best_scores(likings: Matrix, weights: Matrix, hidden: Matrix, count: int) -> Matrix:
    """Return each user's highest positive scores. A large penalty keeps hidden items out."""
    with_penalty = sparse.vstack([weights, -1e9 * sparse.eye_array(weights.shape[0])], format="csr")

    def score(users: slice) -> Matrix:
        rows = sparse.hstack([likings[users], hidden[users]], format="csr", dtype=float)
        return top_of_product(rows, with_penalty, count)

    return sparse.vstack([score(users) for users in blocks(likings.shape[0], 4 * BLOCK_USERS)])


def head_neighbors(
    precision: Array, rated: Matrix, head: Array, count: int
) -> tuple[Matrix, Array]:
    """−P_ji / √(P_ii · P_jj) is how two items go together once all the others are allowed for."""
    raters = rated[:, head].T.tocsr()
    scale = 1 / np.sqrt(precision.diagonal())

    def as_bits(items: slice) -> Array:
        block = raters[items].astype(bool)
        block.resize(block.shape[0], -(-block.shape[1] // 64) * 64)
        return np.packbits(block.toarray(), axis=1).view(np.uint64)

    def nearest(items: slice) -> Matrix:
        strengths = np.maximum(-precision[items] * scale * scale[items, None], 0)
        return largest_per_row(strengths, strengths, count)

    spans = blocks(len(head), BLOCK_ITEMS)
    bits = np.vstack([*in_threads(as_bits, spans)])
    found = sparse.vstack([*in_threads(nearest, spans)])
    others = np.split(found.indices, found.indptr[1:-1])
    shared = np.concatenate(
        [np.bitwise_count(bits[them] & bits[item]).sum(axis=1) for item, them in enumerate(others)]
    )
    cells, keep = found.tocoo(), shared > 0
    places = (head[cells.row[keep]], head[cells.col[keep]])
    return sparse.coo_array((cells.data[keep], places), (rated.shape[1],) * 2), shared[keep]


def other_neighbors(rated: Matrix, head: Array, count: int) -> tuple[Matrix, Array]:
    """An item outside the inverse gets the cosine of who rated it, damped for few raters."""
    counts = np.bincount(rated.indices, minlength=rated.shape[1])
    rest = np.setdiff1d(np.flatnonzero(counts), head)
    scale = 1 / np.sqrt(counts + FEW_RATINGS)
    raters, scaled = rated[:, rest].T.tocsr(), rated.copy()
    scaled.data = scale.astype(np.float32)[scaled.indices]

    found = roughly_top_of_product(raters, scaled, count + 1).tocoo()
    keep = rest[found.row] != found.col
    items, others = rest[found.row[keep]], found.col[keep]
    shared = np.rint(found.data[keep] / scale[others])
    strengths = shared * scale[items] * scale[others]
    return sparse.coo_array((strengths, (items, others)), (len(scale),) * 2), shared


def top_of_product(left: Matrix, right: Matrix, count: int) -> Matrix:
    """Keep the highest positive entries of each row of a product, ties by the first column."""
    found = roughly_top_of_product(left, right, count + 1)
    full = np.flatnonzero(np.diff(found.indptr) > count)
    last = found.indptr[full] + count
    tied = full[found.data[last] == found.data[last - 1]]
    found.data[last] = 0
    # The rows with a tie at the cut are multiplied in full.
    whole = left[tied] @ right
    order = np.lexsort((whole.indices, -whole.data, whole.tocoo().row))
    best = order[whole.indptr[:-1, None] + np.arange(count)]
    places = found.indptr[tied, None] + np.arange(count)
    found.indices[places], found.data[places] = whole.indices[best], whole.data[best]
    found.eliminate_zeros()
    return found


def roughly_top_of_product(left: Matrix, right: Matrix, count: int) -> Matrix:
    """Likewise, but the library settles a tie at the cut as it likes."""
    pair = sparse.csr_matrix(left), sparse.csr_matrix(right)
    return sparse.csr_array(
        sp_matmul_topn(*pair, count, threshold=0, sort=True, n_threads=os.cpu_count())
    )


def largest_per_row(values: Array, sizes: Array, count: int) -> Matrix:
    count = min(count, values.shape[1])
    columns = np.argpartition(sizes, -count, axis=1)[:, -count:]
    starts = np.arange(len(values) + 1) * count
    kept = np.take_along_axis(values, columns, axis=1)
    matrix = sparse.csr_array((kept.ravel(), columns.ravel(), starts), shape=values.shape)
    matrix.eliminate_zeros()
    return matrix


def entries(
    part: int, list_key: int, matrix: Matrix, rows: Array, columns: Array, shared: Any = 0
) -> dict[str, Array]:
    cells = matrix.tocoo()
    return {
        "part": np.full(cells.nnz, part, np.int8),
        "list_key": np.full(cells.nnz, list_key, np.int64),
        "row_key": rows[cells.row],
        "column_key": columns[cells.col],
        "value": cells.data.astype(float),
        "shared_count": np.broadcast_to(shared, cells.nnz).astype(np.int32),
    }


def pattern(matrix: Matrix) -> Matrix:
    """Return a 1 for each stored entry."""
    ones = np.ones(matrix.nnz, np.float32)
    return sparse.csr_array((ones, matrix.indices, matrix.indptr), shape=matrix.shape)


def blocks(size: int, step: int) -> list[slice]:
    return [slice(start, min(start + step, size)) for start in range(0, size, step)]


def in_threads(work: Callable[[slice], Any], spans: Iterable[slice]) -> Iterable[Any]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from pool.map(work, spans)


def say(train: Matrix, step: str) -> None:
    if train.nnz > LARGE:
        print(f"gbe-progress: ease is {step}", flush=True)
