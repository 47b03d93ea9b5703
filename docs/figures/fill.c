/* Prints the seconds that one thread takes to get and write BYTES of new memory in huge pages, as
 * the median of five tries. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

enum { TRIES = 5 };

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int by_value(const void *left, const void *right)
{
    const double *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

int main(int count, char **arguments)
{
    size_t bytes = count == 2 ? strtoull(arguments[1], NULL, 10) : 0;
    double seconds[TRIES];
    for (int i = 0; i < TRIES; i++) {
        double start = now();
        void *block = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (block == MAP_FAILED) {
            perror("fill BYTES");
            return 2;
        }
        (void)madvise(block, bytes, MADV_HUGEPAGE);
        memset(block, 1, bytes);
        seconds[i] = now() - start;
        munmap(block, bytes);
    }
    qsort(seconds, TRIES, sizeof *seconds, by_value);
    printf("%f\n", seconds[TRIES / 2]);
    return 0;
}
