"""What `import gbe` offers."""
