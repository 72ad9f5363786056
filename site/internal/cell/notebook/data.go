package notebook

// Data is what the browser needs of a lesson to run its cells.
type Data struct {
	Cells  []Cell            `json:"cells"`
	Labels map[string]string `json:"labels"`
}
