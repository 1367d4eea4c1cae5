"""Stored records: their shapes, and the one way in which they are read and written."""
