"""Messages as sentences, and views as boards drawn in text."""
