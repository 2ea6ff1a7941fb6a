"""/independence: a second reading that may merely repeat the first."""
