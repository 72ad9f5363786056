package diagram

// english returns the text of the package's own labels, and any other as it is.
func english(key string) string {
	if text, ok := phrases[key]; ok {
		return text
	}
	return key
}

var phrases = map[string]string{}
