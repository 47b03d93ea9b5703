#include "measure/footprint.h"
#include "measure/kernel.h"

#include <link.h>
#include <math.h>
#include <signal.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { SMALLEST_PAGE = 4096, HALF_A_HUGE_PAGE = 1 << 20, SIGNAL_STACK_BYTES = 65536 };

/* Of the stack, any program has about the first part resident. A process starts with the second. */
enum { STACK_TO_KEEP = 12 << 10, STACK_AT_START = 128 << 10 };

/* The kernel keeps this much unmapped below the stack. */
enum { STACK_GUARD_BYTES = 1 << 20 };

static double count_faults(void)
{
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (double)(usage.ru_minflt + usage.ru_majflt) : NAN;
}

/* The kernel puts the program's name at the very top. */
static uintptr_t stack_top(void)
{
    return getauxval(AT_EXECFN);
}

/* Off the stack, so that reading the figures does not change them. */
static struct kernel_file figures;

/* The kernel counts resident pages in batches, so only a walk of the page tables is exact. */
static double count_resident_bytes(void)
{
    read_kernel_file(&figures, "/proc/self/smaps_rollup");
    return kernel_value(&figures, "Rss:");
}

struct baseline footprint_begin(void)
{
    bool peak_is_reset = set_kernel_value("/proc/self/clear_refs", "5");
    read_kernel_file(&figures, "/proc/self/status");
    struct baseline begin = {.peak_bytes = peak_is_reset ? kernel_value(&figures, "VmRSS:") : NAN,
                             .stack_bytes = kernel_value(&figures, "VmStk:")};
    begin.resident_bytes = count_resident_bytes();
    begin.page_faults = count_faults();
    return begin;
}

/* The kernel's peak can be a batch of pages out, which is all of a small maze. But a small maze has
 * no huge page, so it grew by a page a fault at most. And all that it touched is still resident,
 * apart from a stack of its own. */
static double correct_peak(double peak, double remaining, double call_stack_bytes, double faults)
{
    double page = (double)sysconf(_SC_PAGESIZE);
    double touched = fmin(remaining + ceil(call_stack_bytes / page) * page, faults * page);
    double growth = fmax(fmax(peak, 0), fmax(remaining, touched));
    return peak < HALF_A_HUGE_PAGE ? fmin(growth, faults * page) : growth;
}

struct footprint footprint_since(struct baseline begin, double call_stack_bytes)
{
    double faults = count_faults() - begin.page_faults;
    double remaining = fmax(count_resident_bytes() - begin.resident_bytes, 0);
    read_kernel_file(&figures, "/proc/self/status");
    double peak = kernel_value(&figures, "VmHWM:") - begin.peak_bytes;
    double stack = kernel_value(&figures, "VmStk:");
    double callers = (double)(stack_top() - (uintptr_t)__builtin_frame_address(0));
    return (struct footprint){
        .resident_bytes =
            isnan(peak) ? NAN : correct_peak(peak, remaining, call_stack_bytes, faults),
        .stack_bytes = stack > begin.stack_bytes ? stack - callers : 0,
        .page_faults = faults,
    };
}

double resident_bytes(pid_t process)
{
    read_kernel_file(&figures, "/proc/%d/status", process);
    return kernel_value(&figures, "VmRSS:");
}

__attribute__((no_sanitize("address", "thread"))) static int
touch_object(struct dl_phdr_info *object, size_t size, void *unused)
{
    (void)size, (void)unused;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_R))
            continue;
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): ELF gives addresses as numbers */
        const volatile char *start = (const char *)(object->dlpi_addr + segment->p_vaddr);
        for (size_t offset = 0; offset < segment->p_filesz; offset += SMALLEST_PAGE)
            (void)start[offset];
    }
    return 0;
}

void touch_program(void)
{
    dl_iterate_phdr(touch_object, NULL);
}

void reset_stack(void)
{
    volatile char kept[STACK_TO_KEEP];
    for (size_t offset = 0; offset < sizeof kept; offset += SMALLEST_PAGE / 4)
        kept[offset] = 0;
    /* The call below needs a little room under this frame. */
    char *end = (char *)__builtin_frame_address(0) - STACK_TO_KEEP - SMALLEST_PAGE / 4;
    end -= (uintptr_t)end % (uintptr_t)sysconf(_SC_PAGESIZE);
    (void)madvise(end - STACK_AT_START, STACK_AT_START, MADV_DONTNEED);
}

static void (*report_overflow)(void);
static uintptr_t stack_end;

/* The handler is then reset, so the access fails again and ends the process. */
static void check_fault(int signal_number, siginfo_t *fault, void *context)
{
    (void)context;
    uintptr_t address = (uintptr_t)fault->si_addr;
    if (fault->si_code <= 0)
        raise(signal_number); /* it was sent, so it will not come again by itself */
    else if (address > stack_end - STACK_GUARD_BYTES && address < stack_end + 2 * SMALLEST_PAGE)
        report_overflow();
}

void on_stack_overflow(void (*report)(void))
{
    static char signal_stack[SIGNAL_STACK_BYTES];
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return;
    report_overflow = report;
    stack_end = stack_top() - limit.rlim_cur;
    struct sigaction action = {.sa_sigaction = check_fault,
                               .sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND)};
    if (sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL) == 0)
        sigaction(SIGSEGV, &action, NULL);
}
