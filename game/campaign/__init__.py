"""Campaigns: a chain of battles, and the armies that live from one to the next. See `docs/campaigns.md`."""
