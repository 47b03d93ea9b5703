# Each bench/peers/NAME.c is a plug-in on the library that pkg-config knows as NAME.

PEER_NAMES := $(basename $(notdir $(wildcard bench/peers/*.c)))
INSTALLED_PEERS := $(foreach name,$(PEER_NAMES), \
    $(shell $(PKG_CONFIG) --exists $(name) 2>/dev/null && echo $(name)))

.PHONY: peers installed-peers
installed-peers: $(INSTALLED_PEERS:%=$(BUILD)/peers/%.so)

peers: all installed-peers ## build plug-ins on igraph and libtcod, where they are installed
	@for name in $(filter-out $(INSTALLED_PEERS),$(PEER_NAMES)); do \
	    echo "no $$name peer: install lib$${name#lib}-dev to have one" >&2; done

$(BUILD)/peers/%.so: bench/peers/%.c $(wildcard include/maze/*.h)
	$(call say,PLUGIN,$@)
	@mkdir -p $(@D)
	$(Q)$(CC) -std=c11 -Iinclude $(WARNINGS) $(call headers_of,$*) -fPIC -shared $(CPPFLAGS) \
	    $(CFLAGS) $(LDFLAGS) $< $(call libs_of,$*) -o $@

$(BUILD)/tidy/bench/peers/%.c.ok: FILE_FLAGS = $(call headers_of,$(basename $(notdir $<)))
