"""Turn notices: a Web Push message to a seat that is away when its turn has waited."""
