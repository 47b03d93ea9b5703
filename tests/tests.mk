# Each tests/AREA/NAME_test.c is one cmocka program; `make test-AREA/NAME` runs it alone.
# The other files in tests/support are linked into all of them.

TEST_NAMES := $(patsubst tests/%_test.c,%,$(wildcard tests/*/*_test.c))
TEST_PROGRAMS := $(TEST_NAMES:%=$(BUILD)/tests/%_test)
SUPPORT_OBJECTS := $(call objects_of,$(filter-out %_test.c,$(wildcard tests/support/*.c)))

TEST_FLAGS = $(BENCH_FLAGS) -Isrc -Itests -DBUILD_DIR='"$(BUILD)"'
$(BUILD)/tests/%.o: FLAGS = $(TEST_FLAGS)

$(BUILD)/tests/linked.a: $(SUPPORT_OBJECTS) $(filter-out %/main.o,$(BENCH_OBJECTS)) $(LIB_OBJECTS)
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(TEST_PROGRAMS): %: %.o $(BUILD)/tests/linked.a
	$(call say,LINK,$@)
	$(Q)$(CC) $(INSTRUMENT) $(LDFLAGS) $< $(BUILD)/tests/linked.a -Wl,--as-needed $(BENCH_LIBS) \
	    -lcmocka -o $@

.PHONY: test $(TEST_NAMES:%=test-%)
test: $(TEST_NAMES:%=test-%) ## build and run the tests

# Output is held back until a program ends, so that -j does not shuffle it.
$(TEST_NAMES:%=test-%): test-%: $(BUILD)/tests/%_test $(BUILD)/mazebench
	$(Q)timeout --foreground --verbose 15m $< >$<.log 2>&1 </dev/null; status=$$?; cat $<.log; exit $$status
