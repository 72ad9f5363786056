package trace

import "testing"

func BenchmarkInstrument(b *testing.B) {
	e := readExample(b, "testdata/searches/queens.txtar")
	for b.Loop() {
		if _, err := Instrument(e.source, e.spec); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkRender(b *testing.B) {
	records := recorded(b, "testdata/searches/cps.txtar")
	var data []byte
	for b.Loop() {
		data, _ = Render(records, asTyped)
	}
	b.ReportMetric(float64(len(data))/float64(len(rendered(b, records).Steps.Line)), "bytes/step")
}
