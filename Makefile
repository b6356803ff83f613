# CMake is the build; these targets only call it. None of them installs a system package.
PREFIX ?= /usr/local
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

configure = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) --parallel $(JOBS)
typed_prefix = $(patsubst ~/%,$(HOME)/%,$(PREFIX))
absolute_prefix = $(if $(filter /%,$(firstword $(typed_prefix))),,$(CURDIR)/)$(typed_prefix)
MAKEFLAGS += --no-print-directory

.PHONY: all test bench install package web serve clean

all:
	$(configure)
	$(compile) --target product

test:
	$(configure) -DDICEPICK_TESTS=ON
	$(compile)
	cd $(BUILD) && ctest --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST_FLAGS)

# The tables alone go to standard output. SUITES="draft matrix" runs only some.
bench:
	@$(configure) >&2
	@$(compile) --target dicepick dicepick_bench >&2
	@$(BUILD)/dicepick_bench $(SUITES)

install:
	$(configure) -DCMAKE_INSTALL_PREFIX="$(absolute_prefix)"
	$(compile) --target product
	cmake --install $(BUILD)

package:
	@command -v scdoc >/dev/null && command -v dpkg-shlibdeps >/dev/null || \
		{ echo "A package needs scdoc and dpkg-dev. Run: scripts/need install" >&2; exit 1; }
	$(configure) -DCMAKE_INSTALL_PREFIX=/usr
	$(compile) --target product
	cd $(BUILD) && cpack

web:
	web/build

serve:
	web/serve $(PORT)

clean:
	rm -rf $(BUILD)
