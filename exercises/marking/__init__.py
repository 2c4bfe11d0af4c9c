"""The marker, the hints and the answers. Reading these spoils the exercises."""
