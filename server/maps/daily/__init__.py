"""The daily sheet: making it, storing it, and counting how everyone did."""
