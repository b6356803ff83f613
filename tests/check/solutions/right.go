// Right. Is in another package, has its own main, and names a global as the harness does a package.
package level3 // not main

import "fmt"

var os = `{ package x`

func histogram(dice [][]int, hand int) (ways [501]int) {
	ways[0] = 1
	for number, die := range dice {
		if hand>>number&1 == 0 {
			continue
		}
		var next [501]int
		for sum, count := range ways[:401] {
			for _, face := range die {
				next[sum+face] += count
			}
		}
		ways = next
	}
	return
}

func solution(dice [][]int) (best []int) {
	fmt.Println([]int{9, 9})
	most := -1
	for hand := 0; hand < 1<<len(dice); hand++ {
		var pick []int
		for number := range dice {
			if hand>>number&1 == 1 {
				pick = append(pick, number+1)
			}
		}
		if 2*len(pick) != len(dice) {
			continue
		}
		a, b, wins, below := histogram(dice, hand), histogram(dice, ^hand), 0, 0
		for sum := range a {
			wins += a[sum] * below
			below += b[sum]
		}
		if wins > most {
			most, best = wins, pick
		}
	}
	return
}

func main() {
	panic("not to be run")
}
