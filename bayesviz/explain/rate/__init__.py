"""What is said about a belief about a rate."""
