package block

import "github.com/yuin/goldmark/ast"

// Figure returns the image that a paragraph shows with a caption, or nil. It
// stands alone, and the caption is its title or else its description.
func Figure(n *ast.Paragraph) *ast.Image {
	image, ok := n.FirstChild().(*ast.Image)
	if !ok {
		return nil
	}
	_, tag := image.AttributeString("tag")
	if n.ChildCount() > 1 || len(image.Title) == 0 && (tag || !image.HasChildren()) {
		return nil
	}
	return image
}

// SetTag notes that an image was typed as <img>, whose alt is never a caption.
func SetTag(n *ast.Image) { n.SetAttributeString("tag", true) }

// SizeAttributes are those attributes of an image that give its size, as in HTML.
var SizeAttributes = []string{"width", "height", "style"}

// Attribute returns the text of a node's attribute, or "".
func Attribute(n ast.Node, name string) string {
	value, _ := n.AttributeString(name)
	text, _ := value.([]byte)
	return string(text)
}
