"""Runs the dbt project in a process of its own. `process` is the caller's side, `worker` dbt's."""
