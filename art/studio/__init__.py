"""The studio: a local web app over the engine that makes the prints."""
