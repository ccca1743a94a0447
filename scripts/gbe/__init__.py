"""The command around the gbe dbt project. It reads files, starts dbt and presents the marts."""

__version__ = "0.1.0"
