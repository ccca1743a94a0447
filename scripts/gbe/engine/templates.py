"""Keeps Jinja's compiled templates. dbt would compile each macro and model anew in every run."""

import marshal
from typing import Any

from jinja2 import Environment

# Marshalled code, by the kind of environment and the template's text.
Compiled = dict[tuple[str, str], bytes]


class Templates:
    def __init__(self, compiled: Compiled) -> None:
        self.compiled = compiled
        self._first_count = len(compiled)

    @property
    def has_grown(self) -> bool:
        return len(self.compiled) > self._first_count

    def of(self, sources: set[str]) -> Compiled:
        return {key: code for key, code in self.compiled.items() if key[1] in sources}


def reuse_compiled_templates(compiled: Compiled) -> Templates:
    """Make Jinja look in `compiled` first, and add to it, for the rest of this process.

    Jinja's own bytecode cache serves only templates that come from a loader, which dbt's do not.
    """
    compile_anew = Environment.compile

    def compile_once(self: Environment, source: Any, *args: Any, **kwargs: Any) -> Any:
        if args or kwargs or not isinstance(source, str):
            return compile_anew(self, source, *args, **kwargs)
        key = (type(self).__name__, source)
        if key not in compiled:
            compiled[key] = marshal.dumps(compile_anew(self, source))
        return marshal.loads(compiled[key])

    Environment.compile = compile_once  # type: ignore[method-assign]
    return Templates(compiled)
