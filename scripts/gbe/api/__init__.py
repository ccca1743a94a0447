"""What `import gbe` offers. `fit` starts a run, `job` takes it through, and `results` answers."""
