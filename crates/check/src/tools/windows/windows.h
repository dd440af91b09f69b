/* A stand-in for the calls that console games make on Windows. Sound, colour and pauses do not
   affect the rules, so those calls do nothing. */
#pragma once
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct {
    SHORT X, Y;
} COORD;
typedef struct {
    DWORD dwSize;
    BOOL bVisible;
} CONSOLE_CURSOR_INFO;
typedef void *HINSTANCE;
typedef char *LPSTR;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define WINAPI
#define TEXT(text) text

static inline HANDLE GetStdHandle(int which) { return stdout; }
static inline void Sleep(DWORD milliseconds) { fflush(stdout); }
static inline BOOL Beep(DWORD frequency, DWORD milliseconds) { return TRUE; }
static inline BOOL SetConsoleCP(UINT page) { return TRUE; }
static inline BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
static inline BOOL SetConsoleTitle(const void *title) { return TRUE; }
static inline BOOL SetConsoleTitleA(const char *title) { return TRUE; }
static inline BOOL GetConsoleMode(HANDLE console, DWORD *mode) { return TRUE; }
static inline BOOL SetConsoleMode(HANDLE console, DWORD mode) { return TRUE; }
static inline BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *info) { return TRUE; }
static inline BOOL SetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *info) { return TRUE; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return TRUE; }

static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD position) {
    return printf("\033[%d;%dH", position.Y + 1, position.X + 1) > 0;
}
