// Package record writes the records in which a program hands pictures, and not
// just text, to the tool that runs it.
package record

import "os"

// markEnv names the variable by which the tool asks for records. Its value is
// a random mark, so that no printed text can pass for a record.
const markEnv = "BOARDBOOK_RECORDS"

// Wanted reports whether the program's output is read as records.
func Wanted() bool {
	return os.Getenv(markEnv) != ""
}

// Write puts one record on standard output. It makes a single write, so that
// records from several goroutines do not mix.
func Write(kind string, json []byte) {
	// As with fmt.Print, a closed output is not the program's concern.
	_, _ = os.Stdout.WriteString("\x1e" + os.Getenv(markEnv) + kind + " " + string(json) + "\n")
}
