# CMake is the build; these targets only call it. None of them installs a system package.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

configure = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) --parallel $(JOBS)
MAKEFLAGS += --no-print-directory

.PHONY: all test clean

all:
	$(configure)
	$(compile)

test:
	$(configure) -DDICEPICK_TESTS=ON
	$(compile)
	cd $(BUILD) && ctest --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST_FLAGS)

clean:
	rm -rf $(BUILD)
