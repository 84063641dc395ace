"""Running the application under uvicorn. Only this package knows uvicorn's classes."""
