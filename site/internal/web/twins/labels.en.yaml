twin.tabs: "Language of cell {0}"
twin.beside: Side by side
twin.only-go: Only the Go code can be edited and run here.
twin.part: This is part of a longer file.
twin.needs: "The program also needs {0}, which the download includes."
twin.input: "The download includes the input, as {0}. If you copy the program, save the input beside it under that name."
twin.run: "To run it on your computer:"
twin.copy: Copy file
twin.download: Download
twin.download-zip: Download all (.zip)
twin.prints: "Output in {0}"
twin.fails: "Fails in {0}"
