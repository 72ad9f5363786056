package markup

import (
	"bytes"
	"regexp"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.com/boardbook/site/internal/read/source"
)

// A bare address is as on GitHub, with letters of any script after the host.
// But Korean attaches a particle to it, so CJK letters count only next to a
// separator: in /wiki/여덟_퀸, and not in /doc에서.
const (
	cjkLetter = `[\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}ー]`
	cjkWord   = cjkLetter + `+(?:[:·]` + cjkLetter + `+)*`
	host      = `(?:[-a-zA-Z0-9@:%._+~#=]{1,256}|[-a-zA-Z0-9.\p{Hangul}]{1,64})\.(?:[a-z]+|한국)(?::\d+)?`
	afterHost = `(?:[/#?](?:` + cjkWord + `)?(?:(?:[-/=_#?&+]|_\(|%20)` + cjkWord + `|` + cjkWord + `(?:[-/=_#&+](?:` + cjkWord + `)?|\.[a-z])` +
		`|[-0-9@:%_+.~#$!?&/=();,'">^{}\[\]–\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}\p{Thai}\p{Devanagari}\pM` + "`" + `])*)?`

	particles = `에서|에|으로|을|를|은|는|입니다`
)

var (
	scheme     = regexp.MustCompile(`(?:^|[^[:alnum:]])(https?|ftp)$`)
	notMail    = regexp.MustCompile(`/.*@|@v?\d[\d.]*$|@v\d+\.\d|^git@`) // a module at a version, or a repository
	clause     = regexp.MustCompile(`^[ (*_~]?(?:https?:|ftp:|www\.)[^\s&]+;(?:\s|$)`)
	endsLoose  = regexp.MustCompile(`(?:` + particles + `)$`)
	isParticle = regexp.MustCompile(`^(?:` + particles + `|[이가의와과로도만나라랑였인일]|부터|까지|처럼|보다|참고|참조|같)`)
)

// addressParser links bare addresses.
type addressParser struct{ parser.InlineParser }

func newAddressParser() addressParser {
	return addressParser{extension.NewLinkifyParser(
		extension.WithLinkifyURLRegexp(regexp.MustCompile(`^(?:https?|ftp)://`+host+afterHost)),
		extension.WithLinkifyWWWRegexp(regexp.MustCompile(`^www\.`+host+afterHost)),
	)}
}

func (p addressParser) Trigger() []byte { return append(p.InlineParser.Trigger(), ':') }

func (p addressParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	var link ast.Node
	if line, _ := reader.PeekLine(); bytes.HasPrefix(line, []byte("://")) {
		link = p.parseAttached(parent, reader, pc)
	} else if line[0] != ':' && !namesVersion(line) {
		link = p.parseBare(parent, reader, pc)
	}
	if link, ok := link.(*ast.AutoLink); ok {
		rest, at := reader.PeekLine()
		pc.(*state).checkEnd(link.Label(reader.Source()), rest, max(at.Start-1, parent.Pos()))
	}
	return link
}

// parseBare leaves out a semicolon at the end, as GitHub does and goldmark does not.
func (p addressParser) parseBare(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if line, at := reader.PeekLine(); len(line) > 0 {
		if word := clause.Find(line[:min(len(line), 2000)]); word != nil {
			reader = quoted{reader, at.Start + bytes.LastIndexByte(word, ';')}
		}
	}
	return p.InlineParser.Parse(parent, reader, pc)
}

// namesVersion reports whether the line starts with what would pass for a mail address, but is none.
func namesVersion(line []byte) bool {
	word := bytes.TrimLeft(line[:min(len(line), 300)], " *_~(")
	end := util.FindEmailIndex(word)
	return end > 0 && !bytes.HasPrefix(word, []byte("www.")) && notMail.Match(word[:end])
}

// parseAttached reads, from its colon, an address that no space sets apart, as in 참고:https://go.dev.
func (p addressParser) parseAttached(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	number, at := reader.Position()
	before, ok := parent.LastChild().(*ast.Text)
	if !ok || before.Segment.Stop != at.Start {
		return nil
	}
	tail := reader.Source()[max(before.Segment.Start, at.Start-len("-https")):at.Start]
	match := scheme.FindSubmatch(tail)
	if match == nil {
		return nil
	}
	start := at.Start - len(match[1])
	lead, _ := utf8.DecodeLastRune(reader.Source()[:start])
	if lead < utf8.RuneSelf && !bytes.ContainsRune([]byte(`:,"'`), lead) {
		return nil
	}
	if lead == '"' || lead == '\'' { // the closing quote is no part of it
		if end := bytes.IndexRune(at.Value(reader.Source()), lead); end >= 0 {
			reader = quoted{reader, start + len(match[1]) + end}
		}
	}
	reader.SetPosition(number, at.WithStart(start))
	link := p.parseBare(parent, reader, pc)
	if link != nil {
		before.Segment.Stop = start
	}
	return link
}

// quoted is a reader whose line ends early.
type quoted struct {
	text.Reader
	stop int
}

func (r quoted) PeekLine() ([]byte, text.Segment) {
	line, segment := r.Reader.PeekLine()
	return line[:r.stop-segment.Start], segment.WithStop(r.stop)
}

// checkEnd warns where only the author can know whether Hangul belongs to an address.
func (s *state) checkEnd(address, rest []byte, offset int) {
	next, _ := utf8.DecodeRune(rest)
	hasPath := bytes.Count(address, []byte("/")) > bytes.Count(address, []byte("://"))*2
	if endsLoose.Match(address) || hasPath && unicode.Is(unicode.Hangul, next) && !isParticle.Match(rest) {
		s.warnf(offset, "it is unclear where the address ends, and it is read as %q; put it between < and >", source.Short(string(address)))
	}
}
