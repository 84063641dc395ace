"""The main journeys in WebKitGTK and Firefox. `make test-browsers` runs them."""
