"""What happened becomes a text plot, a still picture, or a replay."""
