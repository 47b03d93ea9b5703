C_FILES = $(shell find include src bench tests docs -name '*.[ch]')
SCRIPTS = .ci/run $(shell find .ci bench tests docs -name '*.sh' -o -name '*.sbatch')
TIDY_STAMPS = $(patsubst %,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

.PHONY: format lint
format: ## reformat the C code
	$(Q)clang-format -i $(C_FILES)

lint: $(TIDY_STAMPS) ## run clang-format, clang-tidy and shellcheck
	$(Q)clang-format --dry-run --Werror $(C_FILES)
	$(Q)shellcheck $(SCRIPTS)

$(BUILD)/tidy/%.ok: % .clang-tidy $(filter %.h,$(C_FILES)) | $(INSTALLS_FIRST)
	$(call say,TIDY,$<)
	$(Q)clang-tidy --quiet $< -- $(TEST_FLAGS) $(FILE_FLAGS) -fno-caret-diagnostics
	@mkdir -p $(@D) && touch $@
