twin.tabs: "Language of cell {0}"
twin.beside: Side by side
twin.only-go: Edit and Run are for the Go only.
twin.part: This is part of a longer file.
twin.needs: "It needs {0}."
twin.run: "To run it on your computer:"
twin.copy: Copy file
twin.download: Download
twin.download-zip: Download all (.zip)
twin.prints: "Output in {0}"
twin.fails: "Fails in {0}"
