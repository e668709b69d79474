"""A package, so that its browsers close after its last test: Playwright keeps an event loop running."""
