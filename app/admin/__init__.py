"""What auditors and the operator do: records, signing, audit, export and remedies."""
