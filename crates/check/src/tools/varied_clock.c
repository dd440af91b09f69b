// Sets the clock back by some minutes, differently in each run. A game that seeds its random
// numbers with the time would otherwise play the same moves in all the runs that start within one
// second. The clock also gains a second whenever it is read, since many games seed again at every
// try for a free cell, and would repeat one try for a whole second. The function is weak, so a game
// may still define its own.

#include <time.h>

__attribute__((weak)) time_t time(time_t *result) {
    static time_t offset, readings;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (readings == 0)
        offset = now.tv_nsec / 1000 % 1000;
    time_t shown = now.tv_sec - offset + readings++;
    if (result)
        *result = shown;
    return shown;
}
