# `make deps bench` leaves out what only the tests need. `make deps` alone includes it.
OTHER_GOALS := $(filter-out deps,$(MAKECMDGOALS))
DEPS_FOR := $(if $(OTHER_GOALS),$(if $(filter test% trials,$(OTHER_GOALS)),test,build),test)

.PHONY: deps deps-dev
deps: ## install the system packages that the other goals need
	$(Q).ci/deps.sh $(DEPS_FOR)

# After `deps`, since only one apt-get can run at a time.
deps-dev: | $(filter deps,$(MAKECMDGOALS)) ## install those, the linters and every optional tool
	$(Q).ci/deps.sh dev
