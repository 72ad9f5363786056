// Package wire defines what the probes are told about a program, and what they
// report as it runs. Package trace writes the one and reads the other.
package wire

// The places of the three special expressions among a step's expressions.
// The watched ones follow.
const (
	Board = iota
	Focus
	Found
	FirstWatch
)

// A Plan describes an instrumented program.
type Plan struct {
	Limit    int       `json:"limit"` // the most steps to record
	Watches  []Watch   `json:"watches,omitempty"`
	HasFound bool      `json:"hasFound,omitempty"`
	Listings []Listing `json:"listings"`
	Funcs    []Func    `json:"funcs"`
	Sites    []Site    `json:"sites"`
	Literals []Literal `json:"literals,omitempty"`
}

// A Watch is one watched expression.
type Watch struct {
	Label string `json:"label,omitempty"`
	Expr  string `json:"expr"`
}

// A Listing is the source of one traced function.
type Listing struct {
	Name    string `json:"name"`
	Code    string `json:"code"`
	Numbers []int  `json:"numbers"` // of each line, as its cell shows it
}

// A Func is a traced function, or a func literal inside one.
type Func struct {
	Name   string   `json:"name"`
	Params []string `json:"params,omitempty"`
}

// A Site is a place in the source at which a step is recorded.
type Site struct {
	Kind Kind `json:"kind,omitempty"`
	Line int  `json:"line"`           // counted from 1 through all listings; 0 if not listed
	Tail bool `json:"tail,omitempty"` // a call, after which its function only returns

	// Then is set at a condition. It is the site that comes next if that is true.
	Then int `json:"then,omitempty"`
}

// A Literal is a func literal whose closures can be watched.
type Literal struct {
	Name     string   `json:"name,omitempty"` // of the variable that it is assigned to
	Line     int      `json:"line,omitempty"` // as in Site
	Code     string   `json:"code"`           // on one line, shortened
	Captured []string `json:"captured,omitempty"`
}

// A Kind says what happens at a step.
type Kind int

// The kinds of step.
const (
	Statement Kind = iota // the line is about to run
	Call                  // a function has been entered
	Return                // a function is returning
	Panic                 // a panic is leaving a function
)

// A Message is the content of one trace record. Values and frames are numbered
// from 1 in the order they are sent, and 0 stands for none.
type Message struct {
	Plan   *Plan   `json:"plan,omitempty"` // in the first message
	Values []Value `json:"values,omitempty"`
	Frames []Frame `json:"frames,omitempty"`
	Step   *Step   `json:"step,omitempty"`
	Cut    bool    `json:"cut,omitempty"`   // there were more steps
	Error  string  `json:"error,omitempty"` // an attribute is wrong
}

// A Frame is one call of a Func.
type Frame struct {
	Func   int   `json:"func"`
	Caller int   `json:"caller,omitempty"`
	Maker  int   `json:"maker,omitempty"` // for a closure, the frame that made it
	Args   []int `json:"args,omitempty"`  // values
}

// A Step is the state of the program at one moment.
type Step struct {
	Kind   Kind  `json:"kind,omitempty"`
	Line   int   `json:"line,omitempty"`
	Frame  int   `json:"frame"`
	Values []int `json:"values"`           // by expression; 0 where it is out of scope
	Result int   `json:"result,omitempty"` // the value that is returned

	// Tested is the line of the condition that the frame has just tested,
	// negated if that was false.
	Tested int `json:"tested,omitempty"`

	// Amends says that this is not a new step: the one before it turned out
	// to have this kind and result.
	Amends bool `json:"amends,omitempty"`
}

// A Shape says how a value is drawn.
type Shape string

// The shapes, with the fields of Value that each uses.
const (
	None        Shape = ""            // value 0: the expression is out of scope
	Unavailable Shape = "unavailable" // the expression panicked
	Text        Shape = "text"        // Text
	Flags       Shape = "flags"       // Len; Text holds a 0 or 1 for each of the first entries
	List        Shape = "list"        // Len; Items are the first entries
	Squares     Shape = "squares"     // Squares, and for a placement Len and Text: its size and piece
	Choices     Shape = "choices"     // Squares, each a place and the Text value chosen there; for a state Len and Text: its places and kind
	States      Shape = "states"      // Len; Items are the squares of the first and last entries, with a 0 for those between
	Closure     Shape = "closure"     // Literal or else Text, a function's name; Board, Focus, Next; Items are what it captured; Len is the chain's
)

// A Value is a snapshot of a Go value. Equal snapshots are sent once.
type Value struct {
	Shape   Shape    `json:"shape"`
	Text    string   `json:"text,omitempty"`
	Len     int      `json:"len,omitempty"`
	Items   []int    `json:"items,omitempty"`
	Squares [][2]int `json:"squares,omitempty"` // row and column
	Setting int      `json:"setting,omitempty"` // a Text value: the JSON of a state, or of an unusual placement, without its choices
	Board   int      `json:"board,omitempty"`
	Focus   int      `json:"focus,omitempty"`
	Literal int      `json:"literal,omitempty"`
	Next    int      `json:"next,omitempty"`
}
