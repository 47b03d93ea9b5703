# run.json names the flags that the program was built with.
c_string = $(call quoted,"$(subst ",\",$(subst \,\\,$(strip $(1))))")
$(BUILD)/bench/measure/provenance.o $(BUILD)/tidy/bench/measure/provenance.c.ok: FILE_FLAGS = \
    -DBUILD_FLAGS=$(call c_string,$(CPPFLAGS) $(CFLAGS)) \
    -DBUILD_SANITIZERS=$(call c_string,$(SANITIZE))

SUITES := $(shell sed -n 's/.*{\.name = "\(.*\)",/\1/p' bench/measure/suites.c)

.PHONY: bench $(SUITES:%=bench-%)
bench: $(BUILD)/mazebench ## run the default comparison, of about a minute; ARGS adds options
	$(Q)$(BUILD)/mazebench run $(ARGS)

$(SUITES:%=bench-%): bench-%: $(BUILD)/mazebench
	$(Q)$(BUILD)/mazebench run --suite $* $(ARGS)

bench-recursion: ## compare the call stack with each explicit stack
bench-layouts: ## compare the memory layouts
bench-huge: ## run the backtrackers on up to 4.9 billion cells
bench-algorithms: ## compare every generator
bench-peers: peers ## compare with igraph and libtcod
