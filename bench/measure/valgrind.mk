# Debian 12's Valgrind gives up on a program that holds clang's DWARF 5.
ifneq ($(findstring clang,$(shell $(CC) --version 2>/dev/null)),)
COMMON_FLAGS += -fdebug-default-version=4
endif
