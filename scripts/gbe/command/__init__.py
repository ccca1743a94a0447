"""The command. It calls the API and presents what comes back."""
