# `make install` takes PREFIX, LIBDIR and DESTDIR. The scripts read them from the environment, so
# that no character in a path needs quoting.

PREFIX ?= /usr/local
DIST_NAME := mazebench-$(VERSION)

.PHONY: install uninstall dist deb
install uninstall deb: export BUILD := $(BUILD)
install uninstall deb: export VERSION := $(VERSION)
install uninstall deb: export STATIC_LIBS = $(shell $(PKG_CONFIG) --static --libs $(LIB_PACKAGES))
install uninstall: export PREFIX := $(PREFIX)

install: all ## install the program, libmaze and any peers under PREFIX (/usr/local)
	$(Q)bench/packaging/install.sh install

uninstall: ## remove what `make install` put there
	$(Q)bench/packaging/install.sh uninstall

deb: all ## make a Debian package in the build folder
	$(Q)bench/packaging/deb.sh

dist: ## make a source tarball of the files that git tracks, in the build folder
	@mkdir -p $(BUILD)
	$(Q)git ls-files -z >$(BUILD)/dist.list
	$(call say,TAR,$(BUILD)/$(DIST_NAME).tar.gz)
	$(Q)tar --create --gzip --file $(BUILD)/$(DIST_NAME).tar.gz --transform 's,^,$(DIST_NAME)/,S' \
	    --owner 0 --group 0 --numeric-owner --mode go=rX --mtime @$$(git log -1 --format=%ct) \
	    --null --files-from $(BUILD)/dist.list
