"""Pictures of a belief about a rate."""
