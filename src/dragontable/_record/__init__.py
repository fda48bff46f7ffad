"""The record format: its header, its log, and its files. docs/records.md describes it."""
