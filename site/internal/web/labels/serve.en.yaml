serve.pending: The cells of this page are running. It will appear as soon as they are done.
