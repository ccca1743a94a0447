"""Lets `python -m gbe` stand in for the command."""

from gbe.cli import main

main()
