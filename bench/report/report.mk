# The gnuplot scripts and the report's style and script become arrays of bytes in the program.

ASSETS := $(wildcard plots/*.gp plots/*.gpi bench/report/*.css bench/report/*.js)

$(BUILD)/assets.inc: $(ASSETS) plots
	$(call say,EMBED,$@)
	@mkdir -p $(@D)
	$(Q)for file in $(ASSETS); do \
	    echo "{\"$${file##*/}\", (const unsigned char[]){"; \
	    od -An -v -tu1 $$file | sed 's/[0-9][0-9]*/&,/g'; \
	    echo "0}},"; \
	done >$@

ASSET_READERS := $(BUILD)/bench/report/assets.o $(BUILD)/tidy/bench/report/assets.c.ok
$(ASSET_READERS): $(BUILD)/assets.inc
$(ASSET_READERS): FILE_FLAGS = -I$(BUILD)
