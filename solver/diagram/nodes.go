package diagram

import (
	"math"
	"slices"

	"example.com/boardbook/solver/board"
)

// nodeGap is the distance between the two nodes of a graph that lie closest.
const nodeGap = 72

func (p point) to(q point) float64 { return math.Hypot(q.x-p.x, q.y-p.y) }

// placeNodes returns the centre of each node, with the first at the origin.
// Without points of its own, a graph gets the best of a few relaxed layouts in
// which no edge runs through a node, or else a circle.
func placeNodes(s board.State) []point {
	var best []point
	for _, p := range s.Points {
		best = append(best, point{p[0], p[1]})
	}
	if best != nil {
		return spread(best)
	}
	n := len(s.Values)
	best = spread(circle(n, 1))
	hops, least := distances(n, s.Edges), math.Inf(1)
	for stride := 1; stride <= min(n/2, 8); stride++ {
		points := circle(n, stride)
		// A later layout must be clearly better, so that rounding never decides.
		if stress := relax(points, hops); stress < 0.98*least-1e-6 && legible(spread(level(points)), s.Edges) {
			best, least = points, stress
		}
	}
	return best
}

// circle puts nodes on a circle, each stride places after the one before it.
func circle(n, stride int) []point {
	points := make([]point, n)
	for v := range points {
		turns := v * stride / n // which keeps apart nodes that come round to one place
		angle := 2 * math.Pi * (float64(v*stride) + float64(turns)/float64(stride)) / float64(n)
		points[v] = point{math.Sin(angle), -math.Cos(angle)}
	}
	return points
}

// distances counts the edges between every two nodes. Those that no path joins count as two apart.
func distances(n int, edges [][2]int) [][]float64 {
	hops := make([][]float64, n)
	for v := range hops {
		hops[v] = slices.Repeat([]float64{math.Inf(1)}, n)
		for _, other := range neighbours(edges, v) {
			hops[v][other] = 1
		}
	}
	for via := range n {
		for a := range n {
			for b := range n {
				hops[a][b] = min(hops[a][b], hops[a][via]+hops[via][b])
			}
		}
	}
	for _, row := range hops {
		for b := range row {
			if math.IsInf(row[b], 1) {
				row[b] = 2
			}
		}
	}
	return hops
}

// relax moves the points until their distances are close to hops (stress
// majorisation), and returns how far off they remain.
func relax(points []point, hops [][]float64) (stress float64) {
	for range 100 {
		stress = 0
		for a, p := range points {
			var sum point
			var weights float64
			for b, q := range points {
				if a != b {
					want, have := hops[a][b], max(p.to(q), 1e-9)
					weight := 1 / (want * want)
					sum.x += weight * (q.x + want*(p.x-q.x)/have)
					sum.y += weight * (q.y + want*(p.y-q.y)/have)
					weights += weight
					stress += weight * (want - have) * (want - have)
				}
			}
			points[a] = point{sum.x / weights, sum.y / weights}
		}
	}
	return stress
}

// level turns the points, in place, so that the two furthest apart lie side by side.
func level(points []point) []point {
	way, length := point{1, 0}, 0.0
	for b, q := range points {
		for _, p := range points[:b] {
			if d := p.to(q); d > 1.05*length {
				way, length = point{(q.x - p.x) / d, (q.y - p.y) / d}, d
			}
		}
	}
	for i, p := range points {
		points[i] = point{p.x*way.x + p.y*way.y, p.y*way.x - p.x*way.y}
	}
	return points
}

// spread scales the points, in place, so that the closest two are nodeGap apart.
func spread(points []point) []point {
	closest := math.Inf(1)
	for a, p := range points {
		for _, q := range points[:a] {
			closest = min(closest, max(p.to(q), 1e-9))
		}
	}
	for i, p := range slices.Backward(points) {
		points[i] = point{(p.x - points[0].x) * nodeGap / closest, (p.y - points[0].y) * nodeGap / closest}
	}
	return points
}

// legible reports whether the layout fits a page, and every edge passes clear of the other nodes.
func legible(points []point, edges [][2]int) bool {
	for v, p := range points {
		for _, e := range edges {
			a, b := points[e[0]], points[e[1]]
			along := min(max(((p.x-a.x)*(b.x-a.x)+(p.y-a.y)*(b.y-a.y))/(a.to(b)*a.to(b)), 0), 1)
			nearest := point{a.x + along*(b.x-a.x), a.y + along*(b.y-a.y)}
			if v != e[0] && v != e[1] && !(p.to(nearest) > nodeRadius+6) {
				return false
			}
		}
		if p.to(points[0]) > desktop {
			return false
		}
	}
	return true
}

// freeWay returns the direction from a node that is furthest from its edges and its badge.
func freeWay(points []point, v int, others []int) point {
	angles := []float64{-math.Pi / 4}
	for _, other := range others {
		angles = append(angles, math.Atan2(points[other].y-points[v].y, points[other].x-points[v].x))
	}
	slices.Sort(angles)
	angles = append(angles, angles[0]+2*math.Pi)
	var widest, middle float64
	for i, angle := range angles[1:] {
		if gap := angle - angles[i]; gap > widest+1e-6 {
			widest, middle = gap, angle-gap/2
		}
	}
	return point{math.Cos(middle), math.Sin(middle)}
}
