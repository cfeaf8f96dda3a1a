"""Buttons: how a press reaches the bot, and what each one does."""
