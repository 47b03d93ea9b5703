# libmaze is built again, with clang, in a folder of its own. The corpus there grows from run to
# run, and an input that breaks something is left beside it.

FUZZ_SECONDS ?= 120
FUZZ_BUILD := $(BUILD)/fuzz

$(BUILD)/read_fuzzer: tests/fuzz/read_fuzzer.c $(BUILD)/libmaze.a
	$(call say,LINK,$@)
	$(Q)$(CC) $(COMMON_FLAGS) -fsanitize=fuzzer $(CFLAGS) $(LDFLAGS) $^ $(LIB_LIBS) -o $@

.PHONY: fuzz
fuzz: $(BUILD)/mazebench ## fuzz the readers with libFuzzer for FUZZ_SECONDS (120); needs clang
	$(Q)$(MAKE) --no-print-directory CC=clang BUILD=$(FUZZ_BUILD) \
	    SANITIZE=fuzzer-no-link,address,undefined $(FUZZ_BUILD)/read_fuzzer
	$(Q)MAZEBENCH='$(abspath $<)' tests/fuzz/seeds.sh $(FUZZ_BUILD)/corpus
	$(Q)$(FUZZ_BUILD)/read_fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=20 \
	    -verbosity=0 -print_final_stats=1 -artifact_prefix=$(FUZZ_BUILD)/ $(FUZZ_BUILD)/corpus
