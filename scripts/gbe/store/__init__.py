"""The results folder and its database: writing them safely, and reading them."""
