run.unfetched: "{0} could not be fetched"
run.downloaded-data: Saved as {0}, with what it reads. Unpack it, and run “{1}” in its folder.
