package sums

import (
	"testing"

	"example.com/boardbook/solver/internal/pattern/oracle"
)

func TestTheCutLosesNothing(t *testing.T) {
	for _, xs := range oracle.Inputs(9) {
		bySum := map[int][][]int{}
		for _, subset := range oracle.Subsets(xs) {
			sum := 0
			for _, x := range subset {
				sum += x
			}
			bySum[sum] = append(bySum[sum], subset)
		}
		for goal := -20; goal <= 20; goal++ {
			oracle.Same(t, subsetSums(xs, goal), bySum[goal], xs, goal)
		}
	}
}
