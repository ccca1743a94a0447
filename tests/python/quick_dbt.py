"""dbt's own command line, with the shortcuts of the gbe command's worker. Tests start it often."""

import gc
import sys

gc.disable()

from mashumaro.config import BaseConfig  # noqa: E402

BaseConfig.lazy_compilation = True

from dbt.cli.main import dbtRunner  # noqa: E402

from gbe.engine.cache import Cache  # noqa: E402
from gbe.engine.templates import Templates, parse_each_template_once  # noqa: E402


class Everything:
    def __contains__(self, source):
        return True


class CacheApart(Cache):
    def _path(self, name):
        return super()._path(f"tests {name}")


templates = Templates(CacheApart())
parse_each_template_once()
outcome = dbtRunner().invoke([*sys.argv[1:], "--no-static-parser", "--log-level-file", "none"])
templates.store(Everything())
gc.freeze()
sys.exit(0 if outcome.success else 1)
