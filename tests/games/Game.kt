// A right game for two.

val lines = listOf("012", "345", "678", "036", "147", "258", "048", "246")

fun main() {
    val board = MutableList(9) { '.' }
    for (mark in "XOXOXOXOX") {
        var cell: Int
        do {
            print("$mark, pick a cell (1-9): ")
            cell = readln().toInt() - 1
        } while (board[cell] != '.')
        board[cell] = mark
        board.chunked(3).forEach { println(it.joinToString(" | ")) }
        if (lines.any { line -> line.all { board[it - '0'] == mark } }) {
            println("$mark wins")
            return
        }
    }
    println("A draw")
}
