# Each bench/peers/NAME.c is a plug-in on the library that pkg-config knows as NAME.

PEER_NAMES := $(basename $(notdir $(wildcard bench/peers/*.c)))

.PHONY: peers
peers: ## build plug-ins on igraph and libtcod, where they are installed
	$(Q)found=; for name in $(PEER_NAMES); do \
	    if $(PKG_CONFIG) --exists $$name; then found="$$found $(BUILD)/peers/$$name.so"; \
	    else echo "no $$name peer: lib$${name#lib}-dev is not installed" >&2; fi; \
	done; test -n "$$found" && $(MAKE) --no-print-directory -s all $$found

$(BUILD)/peers/%.so: bench/peers/%.c $(wildcard include/maze/*.h)
	$(call say,PLUGIN,$@)
	@mkdir -p $(@D)
	$(Q)$(CC) $(COMMON_FLAGS) $(call headers_of,$*) -fPIC -shared $(CPPFLAGS) $(CFLAGS) \
	    $(LDFLAGS) $< $(call libs_of,$*) -o $@

$(BUILD)/tidy/bench/peers/%.c.ok: FILE_FLAGS = $(call headers_of,$(basename $(notdir $<)))
