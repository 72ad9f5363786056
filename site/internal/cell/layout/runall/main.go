// This program runs every cell of the lesson, in order. To run one cell, name
// its folder instead: go run ./FOLDER
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// A cell is one of the programs in the folders beside this file.
type cell struct {
	folder  string
	expect  string // how it is meant to fail, if it is
	timeout time.Duration
	input   string   // the file in its folder that is its standard input, if any
	files   []string // those in its folder that it opens
}

// cells is filled in by cells.go.
var cells []cell

func main() {
	scratch, err := os.MkdirTemp("", "cells")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	var surprises []string
	for _, c := range cells {
		fmt.Printf("=== %s\n", c.folder)
		switch failure := c.run(scratch); {
		case failure != c.expect:
			surprises = append(surprises, c.folder)
			fmt.Printf("--- UNEXPECTED: %s, where the lesson has %s\n", describe(failure), describe(c.expect))
		case failure != "":
			fmt.Printf("--- expected failure: %s\n", failure)
		}
	}
	os.RemoveAll(scratch)
	if len(surprises) > 0 {
		fmt.Fprintln(os.Stderr, "these cells did not end as in the lesson:", strings.Join(surprises, ", "))
		os.Exit(1)
	}
}

// run builds and runs the cell, and returns how it failed, or "".
func (c cell) run(scratch string) string {
	program := filepath.Join(scratch, c.folder+".exe")
	if report, err := exec.Command("go", "build", "-o", program, "./"+c.folder).CombinedOutput(); err != nil {
		fmt.Printf("%s", report)
		return "compile-error"
	}
	ctx, cancel := context.WithTimeout(context.Background(), c.timeout)
	defer cancel()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, program)
	cmd.Dir, cmd.Stdout, cmd.Stderr = filepath.Join(scratch, c.folder), os.Stdout, &complaints
	if err := c.supply(cmd); err != nil {
		return err.Error()
	}
	err := cmd.Run()

	// Running the cell by itself shows the frames of a panic too.
	message, _, crashed := strings.Cut(complaints.String(), "\n\ngoroutine ")
	if message, _, _ = strings.Cut(message, "\n\nruntime stack:"); message != "" {
		fmt.Println(strings.TrimSuffix(message, "\n"))
	}
	switch {
	case err == nil:
		return ""
	case ctx.Err() != nil:
		return "timeout"
	case crashed:
		return "panic"
	}
	return err.Error()
}

// supply gives the command its input, and a folder with copies of its files.
func (c cell) supply(cmd *exec.Cmd) error {
	err := os.Mkdir(cmd.Dir, 0o777)
	for _, name := range c.files {
		data, readErr := os.ReadFile(filepath.Join(c.folder, name))
		name = filepath.Join(cmd.Dir, name)
		err = errors.Join(err, readErr, os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, data, 0o666))
	}
	if c.input != "" {
		data, readErr := os.ReadFile(filepath.Join(c.folder, c.input))
		cmd.Stdin, err = bytes.NewReader(data), errors.Join(err, readErr)
	}
	return err
}

func describe(failure string) string {
	if failure == "" {
		return "success"
	}
	return failure
}
