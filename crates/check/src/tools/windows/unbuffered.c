/* Windows prints at once. With a buffer, an unfinished line would only appear after the screen is
   cleared, in front of the board's first row. */
#include <stdio.h>

__attribute__((constructor)) static void print_at_once(void) { setvbuf(stdout, NULL, _IONBF, 0); }
