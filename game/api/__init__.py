"""The source of what `import defilade` gives. docs/python.md is its manual."""
