# The test runs `make install`, which must find nothing left to build.
test-packaging/install: all
