"""What an operator has to put right, and the exit codes that say so."""

EXIT_BAD_INPUT = 2
EXIT_CONFIG = 78  # EX_CONFIG in sysexits.h


class ConfigError(Exception):
    """A wrong setting, token or database. The message is one sentence with the fix."""
