// Makes a game's pauses a hundred times shorter, since the checker plays it many times. These
// functions take the place of the C library's. They are weak, so a game may still define its own.

#include <sys/select.h>
#include <time.h>
#include <unistd.h>

static int pause_briefly(double seconds) {
    double shorter = seconds / 100;
    struct timespec time;
    time.tv_sec = (time_t)shorter;
    time.tv_nsec = (long)((shorter - time.tv_sec) * 1e9);
    pselect(0, NULL, NULL, NULL, &time, NULL);
    return 0;
}

__attribute__((weak)) unsigned sleep(unsigned seconds) { return pause_briefly(seconds); }

__attribute__((weak)) int usleep(useconds_t microseconds) {
    return pause_briefly(microseconds / 1e6);
}

__attribute__((weak)) int nanosleep(const struct timespec *time, struct timespec *left) {
    (void)left;
    return pause_briefly(time->tv_sec + time->tv_nsec / 1e9);
}
