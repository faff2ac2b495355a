"""What players ask to change: each command checks a request, and saves through the repository."""
