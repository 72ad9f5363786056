package runner

import (
	"errors"
	"os"
	"path/filepath"

	"example.com/boardbook/site/internal/cell/notebook"
)

// furnish puts a program's files in its folder, and returns its standard input,
// which the caller must close. That is a file, as at an online judge, and lies
// outside the folder.
func furnish(dir string, program notebook.Program) (*os.File, error) {
	for _, file := range program.Files {
		name := filepath.Join(dir, file.Name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, file.Data, 0o666)); err != nil {
			return nil, err
		}
	}
	if program.Input == "" {
		return os.Open(os.DevNull)
	}
	if err := os.WriteFile(dir+".input", []byte(program.Input), 0o666); err != nil {
		return nil, err
	}
	return os.Open(dir + ".input")
}
