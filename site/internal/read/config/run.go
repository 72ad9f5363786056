package config

import "go.yaml.in/yaml/v3"

// run reads the key of that name. It returns nil if the value is not one.
func (r reader) run(n *yaml.Node) *bool {
	var run bool
	if isEmpty(n) || n.Decode(&run) != nil {
		r.Errorf(r.line(n), "run must be true or false, without quotes; with false, go fences are listings")
		return nil
	}
	return &run
}
