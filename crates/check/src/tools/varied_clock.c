// Sets the clock back by some minutes, differently in each run. A game that seeds its random numbers
// with the time would otherwise play the same moves in all the runs that start within one second.
// The function is weak, so a game may still define its own.

#include <time.h>

__attribute__((weak)) time_t time(time_t *result) {
    static time_t offset = -1;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (offset < 0)
        offset = now.tv_nsec / 1000 % 1000;
    if (result)
        *result = now.tv_sec - offset;
    return now.tv_sec - offset;
}
