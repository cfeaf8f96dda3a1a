"""Messages that anyone may see. They are built only from what players may know."""
