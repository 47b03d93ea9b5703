# The timing sweep is a developer's tool: it is built from the program's parts, and not installed.

SWEEP_OBJECTS := $(call objects_of,$(wildcard bench/sweep/*.c))

$(BUILD)/sweep: $(SWEEP_OBJECTS) $(filter-out %/cli/main.o,$(BENCH_OBJECTS)) $(LIB_OBJECTS)
	$(call say,LINK,$@)
	$(Q)$(CC) $(INSTRUMENT) $(LDFLAGS) $^ $(BENCH_LIBS) -o $@

.PHONY: sweep
sweep: $(BUILD)/sweep $(BUILD)/mazebench ## time every part; SWEEP=--help lists the options
	$(Q)$(BUILD)/sweep $(SWEEP)

reference test-sweep/sweep: $(BUILD)/sweep
