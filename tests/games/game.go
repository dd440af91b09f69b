// A right game for two.
package main

import "fmt"

var lines = []string{"012", "345", "678", "036", "147", "258", "048", "246"}

func main() {
	board := []byte(".........")
	for turn := 0; turn < 9; turn++ {
		mark, cell := "XO"[turn%2], 0
		for cell < 1 || cell > 9 || board[cell-1] != '.' {
			fmt.Printf("%c, pick a cell (1-9): ", mark)
			if _, err := fmt.Scan(&cell); err != nil {
				panic(err)
			}
		}
		board[cell-1] = mark
		fmt.Printf("%s\n%s\n%s\n", board[:3], board[3:6], board[6:])
		for _, line := range lines {
			if board[line[0]-'0'] == mark && board[line[1]-'0'] == mark && board[line[2]-'0'] == mark {
				fmt.Printf("%c wins\n", mark)
				return
			}
		}
	}
	fmt.Println("A draw")
}
