package diagram

// english returns the text of the package's own labels, and any other as it is.
func english(key string) string {
	if text, ok := phrases[key]; ok {
		return text
	}
	return key
}

var phrases = map[string]string{
	"figure.none":          "(nothing)",
	"figure.nothing":       "none",
	"figure.queen":         "queen",
	"figure.bishop":        "bishop",
	"figure.row":           "Row",
	"figure.column":        "Column",
	"figure.rising":        "Rising diagonal",
	"figure.falling":       "Falling diagonal",
	"figure.mark.focus":    "In focus",
	"figure.mark.good":     "Allowed",
	"figure.mark.bad":      "Not allowed",
	"figure.mark.open":     "Not tried yet",
	"figure.board.empty":   "An empty {0}×{0} board.",
	"figure.board.queen":   "{0}×{0} board. Queens, by row and column: {1}.",
	"figure.board.bishop":  "{0}×{0} board. Bishops, by row and column: {1}.",
	"figure.board.attacks": "Lines of attack start from",
	"figure.board.pairs":   "Attacking each other",
	"figure.board.rising":  "Rising diagonals pass through",
	"figure.board.falling": "Falling diagonals pass through",
	"figure.board.texts":   "Written on the squares",
	"figure.board.dim":     "Faded",
	"figure.family":        "Family {0} ×{1}",
	"figure.tree":          "Search tree. Nodes: {0}. Branches cut: {1}. Solutions: {2}.",
	"figure.tree.start":    "start",
	"figure.tree.focus":    "here",
	"figure.tree.good":     "solution",
	"figure.tree.bad":      "cut",
	"figure.tree.open":     "not tried",
	"figure.flags":         "{0} flags. True: {1}.",
	"figure.bits":          "{0} bits, counted from the right. Set: {1}.",
	"figure.flags.changed": "Pointed out: {0}.",
	"figure.grid":          "A grid of {0} rows and {1} columns. By row and column:",
	"figure.graph":         "A graph of {0} rising diagonals, {1} falling diagonals and {2} bishops.",
	"figure.graph.edge":    "{0} joins rising {1} and falling {2}",
	"figure.graph.rising":  "row + col",
	"figure.graph.falling": "row − col",
	"figure.chart.bars":    "Bar chart.",
	"figure.chart.lines":   "Line chart.",
	"figure.chart.log":     "logarithmic scale",
	"figure.chart.numbers": "The numbers",
}
