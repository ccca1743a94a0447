"""Speeds up starting dbt, which generates the source of methods for hundreds of its classes."""

import dataclasses
import marshal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mashumaro.config import BaseConfig
from mashumaro.core.meta.code import builder

from gbe.engine.cache import Cache


@contextmanager
def quick_classes(cache: Cache) -> Iterator[None]:
    """Within the block, the source of a generated method is compiled only if it is not cached."""
    BaseConfig.lazy_compilation = True  # No run uses most of the serializers.
    stored: dict[str, bytes] = cache.read("classes") or {}
    used: dict[str, bytes] = {}

    def execute(source: str, *scopes: Any) -> None:
        if source not in used:
            used[source] = stored.get(source) or marshal.dumps(compile(source, "<string>", "exec"))
        exec(marshal.loads(used[source]), *scopes)

    generators = [vars(dataclasses), vars(builder)]
    for names in generators:
        names["exec"] = execute
    try:
        yield
    finally:
        for names in generators:
            del names["exec"]
    if not stored:
        cache.write("classes", used)
