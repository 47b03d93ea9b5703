# Plug-ins for the tests, built as a user builds one: with the public headers and nothing else.

TEST_PLUGINS := $(addprefix $(BUILD)/tests/plugins/,plugin_example.so unruly.so unloadable.so)
vpath plugin_example.c docs
vpath unruly.c tests/measure/plugins
vpath unloadable.c tests/measure/plugins

$(TEST_PLUGINS): $(BUILD)/tests/plugins/%.so: %.c $(wildcard include/maze/*.h) | $(INSTALLS_FIRST)
	$(call say,PLUGIN,$@)
	@mkdir -p $(@D)
	$(Q)$(CC) -std=c11 -Iinclude $(WARNINGS) $(CFLAGS) -fPIC -shared $< -o $@

test-cli/run test-measure/plugins test-measure/unruly test-cli/profile: $(TEST_PLUGINS)
