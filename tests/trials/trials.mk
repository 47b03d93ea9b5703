# Each tests/trials/NAME.sh is a slow trial of the built program; `make trial-NAME` runs it alone.

TRIALS := $(patsubst tests/trials/%.sh,trial-%,$(wildcard tests/trials/*.sh))

.PHONY: trials $(TRIALS)
trials: $(TRIALS) ## run the slow trials: kills, full disks, tight limits, fresh installs

$(TRIALS): trial-%: all
	$(call say,TRIAL,$*)
	$(Q)MAZEBENCH='$(abspath $(BUILD))/mazebench' tests/trials/$*.sh
