"""The failures that a user is meant to read. The message is the whole report."""


class PublisherError(Exception):
    """The job could not be done. The command exits with status 1."""


class InputError(PublisherError, ValueError):
    """An argument or a file is wrong. The command exits with status 2."""
