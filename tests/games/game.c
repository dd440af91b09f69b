// A right game for two, which is both C and C++. Over a pipe it would show
// nothing until its end.

#include <stdio.h>

static char board[3][3];

static int has_won(char mark) {
    int falling = 0, rising = 0;
    for (int i = 0; i < 3; i++) {
        int across = 0, down = 0;
        for (int j = 0; j < 3; j++) {
            across += board[i][j] == mark;
            down += board[j][i] == mark;
        }
        falling += board[i][i] == mark;
        rising += board[i][2 - i] == mark;
        if (across == 3 || down == 3 || falling == 3 || rising == 3)
            return 1;
    }
    return 0;
}

int main(void) {
    for (int turn = 0; turn < 9; turn++) {
        char mark = "XO"[turn % 2];
        unsigned row = 3, column = 3;
        while (row > 2 || column > 2 || board[row][column]) {
            printf("%c, row and column: ", mark);
            scanf("%u %u", &row, &column);
        }
        board[row][column] = mark;
        for (int i = 0; i < 3; i++)
            printf("|%c|%c|%c|\n", board[i][0], board[i][1], board[i][2]);
        if (has_won(mark))
            return printf("%c wins\n", mark);
    }
    puts("A draw");
}
