"""Step 2: propose a reading of the table, from its headers and its shape."""
