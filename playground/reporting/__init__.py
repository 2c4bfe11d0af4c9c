"""What happened becomes words: the report, the trace, JSON and a replay's captions."""
