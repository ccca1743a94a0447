"""Step 3: test the reading against the contents, and ask where it does not hold."""
