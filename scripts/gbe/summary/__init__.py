"""What the terminal, a notebook and the report all say of a run."""
