"""Keeps Jinja's compiled templates. dbt would compile each macro and model anew in every run."""

import marshal
from typing import Any

from jinja2 import Environment

from gbe.engine.cache import Cache


class Templates:
    """Makes Jinja look here before it compiles, for the rest of this process.

    Jinja's own bytecode cache serves only templates that come from a loader, which dbt's do not.
    """

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        # Marshalled code, by the kind of environment and the template's text.
        self._stored: dict[tuple[str, str], bytes] = cache.read("templates") or {}
        self._known = dict(self._stored)
        compile_anew = Environment.compile

        def compile_once(environment: Environment, source: Any, *args: Any, **kwargs: Any) -> Any:
            if args or kwargs or not isinstance(source, str):
                return compile_anew(environment, source, *args, **kwargs)
            key = (type(environment).__name__, source)
            if key not in self._known:
                self._known[key] = marshal.dumps(compile_anew(environment, source))
            return marshal.loads(self._known[key])

        Environment.compile = compile_once  # type: ignore[method-assign, assignment]

    def store(self, sources: set[str]) -> None:
        """Add the templates with these texts to the cache. Any other might hold a user's text."""
        kept = {key: code for key, code in self._known.items() if key[1] in sources}
        if not kept.keys() <= self._stored.keys():
            self._cache.write("templates", self._stored | kept)


def parse_each_template_once() -> None:
    """While it parses a project, dbt asks Jinja twice for each macro's tree, and only reads it."""
    parse_anew = Environment.parse
    trees: dict[tuple[object, ...], Any] = {}

    def parse_once(environment: Environment, *args: Any, **kwargs: Any) -> Any:
        key = (type(environment), *args, *kwargs.items())
        if key not in trees:
            trees[key] = parse_anew(environment, *args, **kwargs)
        return trees[key]

    Environment.parse = parse_once  # type: ignore[method-assign, assignment]
