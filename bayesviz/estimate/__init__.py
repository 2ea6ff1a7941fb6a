"""What a study's counts say about a rate or a test, and how sure that is."""
