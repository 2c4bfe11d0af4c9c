"""A dataset becomes a trained model: prepare, train, then evaluate."""
