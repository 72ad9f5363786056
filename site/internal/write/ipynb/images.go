package ipynb

import (
	"bufio"
	"cmp"
	"encoding/base64"
	"io"
	"regexp"
	"strconv"

	"example.com/boardbook/site/internal/stream"
)

// imageMark stands in a notebook's JSON for the image with that index. A notebook
// has no other negative number, and no string has a line break that is not escaped.
func imageMark(index int) int { return -1 - index }

var imageMarks = regexp.MustCompile(`-([0-9]+)\n`)

// withImages puts each image in the place of its mark, while the notebook is written.
func withImages(text []byte, images []stream.Source) stream.Source {
	if len(images) == 0 {
		return stream.Bytes(text)
	}
	marks := imageMarks.FindAllSubmatchIndex(text, -1)
	return func(w io.Writer) error {
		out, done := bufio.NewWriterSize(w, 32<<10), 0 // which keeps the first error
		for _, mark := range marks {
			number, _ := strconv.Atoi(string(text[mark[2]:mark[3]]))
			_, _ = out.Write(text[done:mark[0]])
			_ = out.WriteByte('"')
			encoder := base64.NewEncoder(base64.StdEncoding, out)
			if err := cmp.Or(images[number-1](encoder), encoder.Close()); err != nil {
				return err
			}
			_ = out.WriteByte('"')
			done = mark[3]
		}
		_, _ = out.Write(text[done:])
		return out.Flush()
	}
}
