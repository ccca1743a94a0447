"""Step 1: find the table in a file."""
