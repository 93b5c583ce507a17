"""The OpenAPI description of the routes, made from their declarations and their types."""
