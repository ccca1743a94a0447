"""Works out how a file of ratings is laid out. docs/files.md states the rules."""
