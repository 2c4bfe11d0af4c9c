"""A trained model becomes a Python file: template.py, with its numbers put in."""
