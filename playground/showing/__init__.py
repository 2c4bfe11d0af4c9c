"""What happened becomes text, JSON, a picture, a replay or an exported model."""
