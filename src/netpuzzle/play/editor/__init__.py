"""Making boards: drafts, and the editor that changes them."""
