#include "support/samples.h"

#include "results/files.h"
#include "results/journal.h"
#include "results/record.h"

GArray *new_samples(void)
{
    return g_array_new(false, false, sizeof(struct sample));
}

void add_failure(GArray *samples, const char *generator, uint32_t side, uint32_t rep,
                 enum sample_status status)
{
    struct sample sample = blank_sample();
    sample.generator = generator;
    sample.width = sample.height = side;
    sample.rep = rep;
    sample.seed = 1 + rep;
    sample.status = status;
    g_array_append_val(samples, sample);
}

struct sample *add_sample(GArray *samples, const char *generator, uint32_t side, uint32_t rep,
                          double wall_ns)
{
    add_failure(samples, generator, side, rep, SAMPLE_OK);
    struct sample *sample = &g_array_index(samples, struct sample, samples->len - 1);
    double cells = (double)side * side, *measures = sample->measures;
    measures[WALL_NS] = measures[CPU_NS] = wall_ns;
    measures[VERIFY_NS] = measures[HEAP_PEAK_BYTES] = cells;
    measures[STACK_PEAK_BYTES] = measures[PATH_PEAK_BYTES] = 2 * cells;
    measures[ALLOCATOR_PEAK_BYTES] = 1.5 * cells;
    measures[RSS_PEAK_BYTES] = 4 * cells;
    measures[MAX_DEPTH] = cells / 4;
    measures[DEAD_END_SHARE] = 0.125;
    measures[HORIZONTAL_SHARE] = 0.5;
    sample->has_digest = true;
    sample->digest = UINT64_C(0xabcdef0000000000) + rep;
    return sample;
}

void add_rounds(GArray *samples, const char *generator, uint32_t side, uint32_t rounds,
                double wall_ns)
{
    for (uint32_t rep = 0; rep < rounds; rep++)
        add_sample(samples, generator, side, rep, wall_ns * (1 + rep * 3 % 6 / 1000.0));
}

void store_results(const char *folder, const char *record, GArray *samples)
{
    g_autofree char *text = g_strdelimit(g_strdup(record), "'", '"');
    g_autoptr(json_t) parsed = json_loads(text, 0, NULL);
    assert_non_null(parsed);
    assert_true(make_folder(folder, NULL) && record_write(folder, parsed, NULL));
    struct journal *journal = journal_open(folder, NULL);
    assert_non_null(journal);
    for (size_t i = 0; i < samples->len; i++)
        assert_true(journal_append(journal, &g_array_index(samples, struct sample, i), NULL));
    journal_close(journal);
    g_array_unref(samples);
}
