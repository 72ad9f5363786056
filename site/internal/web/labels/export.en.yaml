# These are Markdown.
export.module: >-
  Each folder here is one cell of the lesson, as a complete program. Change it in your editor and run it again; you need
  only Go, and no network. `go run .` runs every cell in order. The packages that the cells import are in `solver/`.
export.command: Command
export.section: In the lesson
export.exercise: "Exercise: {0}"
export.solution-of: "Solution: {0}"
export.expected: "Meant to fail: {0}"
export.how-to-check: Write your answer in `main.go`. In this folder, `go run .` runs it and `go test` checks it.
export.set-up: >-
  To run this notebook, install the [GoNB](https://github.com/janpfeifer/gonb) kernel, unpack the lesson's Go module
  (`{0}.zip`), and put the notebook in its folder, beside `go.mod`. The first cell tells the kernel where the lesson's
  packages are. When you run a cell again, its diagrams are printed as text. If JupyterLab shows no pictures, or
  their source, choose Trust Notebook in its command palette.
export.image-omitted: "(This picture is too large for the notebook. See it on the lesson's page.)"
