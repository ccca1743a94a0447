"""dbt's own command line, with the shortcuts of the gbe command's worker. Tests start it often."""

import gc
import sys

from gbe.engine.cache import Cache
from gbe.engine.classes import quick_classes
from gbe.engine.templates import Templates, parse_each_template_once


class Everything:
    def __contains__(self, source):
        return True


class CacheApart(Cache):
    def _path(self, name):
        return super()._path(f"tests {name}")


gc.disable()
cache = CacheApart()
with quick_classes(cache):
    from dbt.cli.main import dbtRunner
templates = Templates(cache)
parse_each_template_once()
outcome = dbtRunner().invoke([*sys.argv[1:], "--no-static-parser", "--log-level-file", "none"])
templates.store(Everything())
gc.freeze()
sys.exit(0 if outcome.success else 1)
