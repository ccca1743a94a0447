"""Lets `python -m gbe` stand in for the command."""

from gbe.command.cli import main

main()
