"""The public API, described for tools. tests/web/test_openapi.py holds real answers to it."""
