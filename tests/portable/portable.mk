# The same mazes from clang, from an aarch64 build, and on x86-64 processors with no AVX at all
# and with AVX2 alone, where an instruction from a later set would be fatal.

$(BUILD)/digests: tests/portable/digests.c $(BUILD)/libmaze.a
	$(call say,LINK,$@)
	$(Q)$(CC) $(COMMON_FLAGS) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

.PHONY: portable
portable: $(BUILD)/digests ## check that other compilers and processors make the same mazes
	$(Q)$(MAKE) --no-print-directory CC=clang BUILD=$(BUILD)/clang $(BUILD)/clang/digests
	$(Q)$(MAKE) --no-print-directory CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar \
	    BUILD=$(BUILD)/aarch64 LDFLAGS=-static $(BUILD)/aarch64/digests
	$(Q)$< >$<.txt
	$(Q)$(BUILD)/clang/digests | diff $<.txt -
	$(Q)qemu-aarch64 $(BUILD)/aarch64/digests | diff $<.txt -
	$(Q)qemu-x86_64 -cpu qemu64 $< | diff $<.txt -
	$(Q)qemu-x86_64 -cpu max,-avx512f $< | diff $<.txt -
	@echo "$$(wc -l <$<.txt) digests agree"
