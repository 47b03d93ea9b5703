# `make help` lists the targets. V=1 shows the commands; BUILD=DIR builds elsewhere;
# SANITIZE=address,undefined or SANITIZE=thread instruments the build; WERROR=1 fails on warnings.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
VERSION := $(shell sed -n 's/^.define MAZE_VERSION "\(.*\)"/\1/p' include/maze/api.h)
SONAME := libmaze.so.$(firstword $(subst ., ,$(VERSION)))

Q := $(if $(V),,@)
say = $(if $(V),,@printf '  %-6s %s\n' $(1) $(2))

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
    -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings $(if $(WERROR),-Werror)
INSTRUMENT := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)

# pkg-config is asked only when a recipe runs, which is after `deps` has installed the libraries.
headers_of = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1)))
libs_of = $(shell $(PKG_CONFIG) --libs $(1))

LIB_PACKAGES := libpng jansson
# The sanitizers replace malloc, and cannot share it with jemalloc.
BENCH_PACKAGES := $(LIB_PACKAGES) glib-2.0 hwloc $(if $(SANITIZE),,jemalloc)

COMMON_FLAGS = -std=c11 -D_GNU_SOURCE -Iinclude $(WARNINGS) $(INSTRUMENT)
LIB_FLAGS = $(COMMON_FLAGS) -Isrc -fPIC -fvisibility=hidden -fno-semantic-interposition \
    $(call headers_of,$(LIB_PACKAGES))
BENCH_FLAGS = $(COMMON_FLAGS) -Ibench -fopenmp $(if $(SANITIZE),-DSANITIZED) \
    $(call headers_of,$(BENCH_PACKAGES))
LIB_LIBS = $(call libs_of,$(LIB_PACKAGES)) -lm
BENCH_LIBS = -fopenmp $(call libs_of,$(BENCH_PACKAGES)) -lcsv -ldl -lm

objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))
LIB_OBJECTS := $(call objects_of,$(wildcard src/*/*.c))
BENCH_OBJECTS := $(call objects_of,$(wildcard $(addprefix bench/,$(addsuffix /*.c, \
    cli measure results report text))))

# With -j, `make deps bench` must finish installing before it compiles.
INSTALLS_FIRST := $(filter deps deps-dev,$(MAKECMDGOALS))

.PHONY: all clean help FORCE
.DELETE_ON_ERROR:

all: $(BUILD)/mazebench $(BUILD)/libmaze.a $(BUILD)/libmaze.so ## build the program and libmaze

$(BUILD)/src/%.o: FLAGS = $(LIB_FLAGS)
$(BUILD)/bench/%.o: FLAGS = $(BENCH_FLAGS)

# Other settings rebuild everything, so that a run records what it really timed. `make install`
# alone takes the build as it is.
quoted = '$(subst ','\'',$(1))'
SETTINGS = $(call quoted,$(strip $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(INSTRUMENT)))
$(BUILD)/settings: $(if $(filter-out install,$(or $(MAKECMDGOALS),all)),FORCE)
	@mkdir -p $(@D)
	@printf '%s\n' $(SETTINGS) | cmp -s - $@ || printf '%s\n' $(SETTINGS) >$@

$(BUILD)/%.o: %.c $(BUILD)/settings | $(INSTALLS_FIRST)
	$(call say,CC,$<)
	@mkdir -p $(@D)
	$(Q)$(CC) $(FLAGS) $(FILE_FLAGS) -MMD -MP $(CPPFLAGS) $(CFLAGS) -c $< -o $@

$(BUILD)/libmaze.a: $(LIB_OBJECTS)
	$(call say,AR,$@)
	$(Q)rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/libmaze.so: $(LIB_OBJECTS)
	$(call say,LINK,$@)
	$(Q)$(CC) -shared -Wl,-soname,$(SONAME) $(INSTRUMENT) $(LDFLAGS) $^ $(LIB_LIBS) -o $@
	$(Q)ln -sf libmaze.so $(BUILD)/$(SONAME)

# -rdynamic lets plug-ins call libmaze without linking to it.
$(BUILD)/mazebench: $(BENCH_OBJECTS) $(LIB_OBJECTS)
	$(call say,LINK,$@)
	$(Q)$(CC) -rdynamic $(INSTRUMENT) $(LDFLAGS) $^ $(BENCH_LIBS) -o $@

clean: ## remove the build folder
	rm -rf $(BUILD)

help: ## list the targets
	@grep -hE '^[a-z%-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 18

include $(wildcard bench/*.mk bench/*/*.mk tests/*.mk tests/*/*.mk docs/*.mk .ci/*.mk)
-include $(wildcard $(BUILD)/*/*/*.d)
