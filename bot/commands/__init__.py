"""Slash commands, buttons and forms: read the options, call the service, send what it comes to."""
