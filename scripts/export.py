"""Write the marts and the report to a folder. The same as `gbe export`."""

import sys

from gbe.command.cli import main

if __name__ == "__main__":
    main(["export", *sys.argv[1:]])
