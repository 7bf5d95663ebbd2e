"""HTTP plumbing and slotlight's own routes."""
