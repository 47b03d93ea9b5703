#include "measure/footprint.h"
#include "measure/kernel.h"

#include <link.h>
#include <math.h>
#include <signal.h>
#include <sys/auxv.h>
#include <sys/resource.h>
#include <unistd.h>

enum { SMALLEST_PAGE = 4096, STACK_TO_TOUCH = 16384, SIGNAL_STACK_BYTES = 65536 };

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

struct footprint footprint_begin(void)
{
    bool peak_is_reset = set_kernel_value("/proc/self/clear_refs", "5");
    struct kernel_file status;
    read_kernel_file(&status, "/proc/self/status");
    return (struct footprint){peak_is_reset ? kernel_value(&status, "VmRSS:") : NAN,
                              kernel_value(&status, "VmStk:"), count_faults()};
}

struct footprint footprint_since(struct footprint begin)
{
    double faults = count_faults() - begin.page_faults;
    struct kernel_file status;
    read_kernel_file(&status, "/proc/self/status");
    double growth = kernel_value(&status, "VmHWM:") - begin.resident_bytes;
    double stack = kernel_value(&status, "VmStk:");
    double callers = (double)(stack_top() - (uintptr_t)__builtin_frame_address(0));
    return (struct footprint){growth < 0 ? 0 : growth,
                              stack > begin.stack_bytes ? stack - callers : 0, faults};
}

double resident_bytes(pid_t process)
{
    struct kernel_file status;
    read_kernel_file(&status, "/proc/%d/status", process);
    return kernel_value(&status, "VmRSS:");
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
    volatile char stack[STACK_TO_TOUCH];
    for (size_t offset = 0; offset < sizeof stack; offset += SMALLEST_PAGE)
        stack[offset] = 0;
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
