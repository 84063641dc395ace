"""Copying a store to a file and back.

A backup holds documents and their logs, byte for byte. Indexes and boards follow from those, and
are made again on the way in.
"""
