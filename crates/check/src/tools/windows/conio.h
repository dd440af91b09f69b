/* A stand-in for the console functions of Windows and Turbo C. */
#pragma once
#include <poll.h>
#include <stdio.h>
#include <termios.h>

/* Reads one key without waiting for Enter. This goes around stdin's buffer, as on Windows. */
static inline int _getch(void) {
    struct termios saved, raw;
    unsigned char key = 0;
    static FILE *keyboard;
    if (!keyboard) {
        keyboard = fdopen(0, "r");
        setvbuf(keyboard, NULL, _IONBF, 0);
    }
    fflush(stdout);
    tcgetattr(0, &saved);
    raw = saved;
    raw.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &raw);
    key = (unsigned char)fgetc(keyboard);
    tcsetattr(0, TCSANOW, &saved);
    return key == '\n' ? '\r' : key;
}

static inline int _getche(void) { return putchar(_getch()); }

static inline int _kbhit(void) {
    struct pollfd input = {0, POLLIN, 0};
    return poll(&input, 1, 0) > 0;
}

static inline void clrscr(void) { fputs("\033[H\033[2J", stdout); }

#define getch _getch
#define getche _getche
#define kbhit _kbhit
