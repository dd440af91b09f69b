/* Stand-ins for the functions ending in _s that Visual Studio tells students to use. */
#pragma once
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Like scanf, except that a buffer's size follows each argument for %c, %s and %[. */
static inline int scanf_s(const char *format, ...) {
    void *targets[6] = {0};
    int count = 0;
    va_list arguments;
    va_start(arguments, format);
    for (const char *next = strchr(format, '%'); next && count < 6; next = strchr(next + 1, '%')) {
        next++;
        if (*next == '%' || *next == '*')
            continue;
        targets[count++] = va_arg(arguments, void *);
        next += strspn(next, "0123456789hlL");
        if (!*next)
            break;
        if (strchr("cs[", *next))
            (void)va_arg(arguments, unsigned);
    }
    va_end(arguments);
    return scanf(format, targets[0], targets[1], targets[2], targets[3], targets[4], targets[5]);
}

#define printf_s printf
#define strcpy_s(target, ...) strcpy(target, LAST_ARGUMENT(__VA_ARGS__, __VA_ARGS__))
#define LAST_ARGUMENT(first, second, ...) second
